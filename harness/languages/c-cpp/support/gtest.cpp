// GoogleTest's listener, and the main of a suite that has none. It follows the framework's header and reporter.hpp.
namespace gradecase {
using testing::TestInfo;
using testing::TestSuite;
using testing::UnitTest;

Test testOf(const TestInfo &info) {
  string group = info.test_suite_name();
  Test test{group + '.' + info.name(), {group, info.name()}};
  for (string &part : test.path)
    for (char &c : part) c = c == '/' ? '.' : c;
  return test;
}

string valuesIn(const string &message) {
  std::vector<string> lines;
  std::istringstream in(message);
  for (string line; std::getline(in, line);) lines.push_back(line);
  lines.resize(lines.size() + 5);
  auto after = [&](size_t at, const string &start) {
    return lines[at].compare(0, start.size(), start) == 0 ? lines[at].substr(start.size()) : "";
  };
  string wanted = after(1, "Expected: is equal to "), got = after(2, "  Actual: ");
  if (!wanted.empty() && !got.empty())
    return field("expected", wanted) + field("actual", got.substr(0, got.rfind(" (of type ")));
  if (lines[0] != "Expected equality of these values:") return "";
  Operand operands[2];
  size_t at = 1;
  for (Operand &each : operands) {
    each.code = each.value = after(at++, "  ");
    if (!after(at, "    Which is: ").empty()) each.value = after(at++, "    Which is: ");
  }
  return compared(operands[0], operands[1]);
}

string failureIn(const testing::TestResult &result) {
  for (int at = 0; at < result.total_part_count(); at++) {
    const testing::TestPartResult &part = result.GetTestPartResult(at);
    if (part.failed()) return failure(part.summary(), valuesIn(part.summary()), part.file_name(), part.line_number());
  }
  return "";
}

class Listener : public testing::EmptyTestEventListener {
  // A group's shared set-up runs before its first test starts.
  void OnTestSuiteStart(const TestSuite &group) override {
    for (int at = 0; at < group.total_test_count(); at++)
      if (group.GetTestInfo(at)->should_run()) return OnTestStart(*group.GetTestInfo(at));
  }
  void OnTestStart(const TestInfo &info) override { reporter().start(testOf(info)); }
  void OnTestEnd(const TestInfo &info) override {
    const UnitTest &all = *UnitTest::GetInstance();
    string why = failureIn(all.ad_hoc_test_result());
    if (why.empty()) why = failureIn(all.current_test_suite()->ad_hoc_test_result());
    if (why.empty()) why = failureIn(*info.result());
    reporter().finish(testOf(info), !why.empty() ? "failed" : info.result()->Skipped() ? "skipped" : "passed", why);
  }
  void OnTestSuiteEnd(const TestSuite &group) override { failAll(group, failureIn(group.ad_hoc_test_result())); }
  void OnTestProgramEnd(const UnitTest &all) override {
    for (int index = 0; index < all.total_test_suite_count(); index++) {
      const TestSuite &group = *all.GetTestSuite(index);
      failAll(group, failureIn(all.ad_hoc_test_result()));
      for (int at = 0; reporter().keys.empty() && at < group.total_test_count(); at++)
        if (!group.GetTestInfo(at)->should_run()) reporter().finish(testOf(*group.GetTestInfo(at)), "skipped");
    }
  }
  void failAll(const TestSuite &group, const string &why) {
    for (int at = 0; !why.empty() && at < group.total_test_count(); at++)
      if (group.GetTestInfo(at)->should_run()) reporter().finish(testOf(*group.GetTestInfo(at)), "failed", why);
  }
};

/** Done as the program loads, so that it holds under a suite's own main. The library is linked last, and loads later. */
struct Install {
  string filter;
  Install() {
    for (const string &key : reporter().keys) filter += key + ':';
    if (filter.empty()) filter = "*";
    setenv("GTEST_FILTER", filter.c_str(), 1);
    if (reporter().runsSkipped) setenv("GTEST_ALSO_RUN_DISABLED_TESTS", "1", 1);
    UnitTest::GetInstance()->listeners().Append(new Listener);
  }
} install;
}

__attribute__((weak)) int main(int argc, char **argv) {
  // A shared library has read the environment already.
  testing::GTEST_FLAG(filter) = gradecase::install.filter;
  testing::GTEST_FLAG(also_run_disabled_tests) = gradecase::reporter().runsSkipped;
#ifdef GRADECASE_GMOCK
  testing::InitGoogleMock(&argc, argv);
#else
  testing::InitGoogleTest(&argc, argv);
#endif
  return RUN_ALL_TESTS();
}
