// Catch2's listener, and the main of a suite that has none. It follows the framework's header and reporter.hpp.
namespace gradecase {
#if CATCH_VERSION_MAJOR >= 3
using ListenerBase = Catch::EventListenerBase;
using Handled = void;
const Catch::TestCaseInfo &infoOf(const Catch::TestCaseInfo *info) { return *info; }
#define GRADECASE_TESTS getAllInfos
#else
using ListenerBase = Catch::TestEventListenerBase;
using Handled = bool;
const Catch::TestCaseInfo &infoOf(const Catch::TestCaseInfo &info) { return info; }
#define GRADECASE_TESTS getAllTests
#endif

Test testOf(const Catch::TestCaseInfo &info) { return {info.name, {info.name}}; }

/** The two sides of an expression's only ==, which has a line of its own between long values. */
std::vector<string> sidesOf(string text) {
  size_t at = text.find("\n==\n");
  if (at == string::npos) at = text.find(" == ");
  if (at == string::npos || text.find("==", at + 3) != string::npos) return {};
  return {text.substr(0, at), text.substr(at + 4)};
}

class Listener : public ListenerBase {
  string why;
  std::vector<string> sections;
  bool isDying = false;

public:
  using ListenerBase::ListenerBase;
  void testRunStarting(const Catch::TestRunInfo &) override {
    if (!reporter().keys.empty() || reporter().runsSkipped) return;
    for (const auto &each : Catch::getRegistryHub().getTestCaseRegistry().GRADECASE_TESTS())
      if (infoOf(each).isHidden()) reporter().finish(testOf(infoOf(each)), "skipped");
  }
  void testCaseStarting(const Catch::TestCaseInfo &info) override {
    why.clear();
    reporter().start(testOf(info));
  }
  void sectionStarting(const Catch::SectionInfo &info) override { sections.push_back(info.name); }
  void sectionEnded(const Catch::SectionStats &) override {
    if (!sections.empty()) sections.pop_back();
  }
  Handled assertionEnded(const Catch::AssertionStats &stats) override {
    const Catch::AssertionResult &result = stats.assertionResult;
    // The signal is raised again, and says more.
    isDying = isDying || result.getResultType() == Catch::ResultWas::FatalErrorCondition;
    if (result.isOk() || !why.empty()) return Handled(true);
    string message, values;
    for (size_t at = 1; at < sections.size(); at++) message += sections[at] + '\n';
    if (result.hasExpression()) message += result.getExpressionInMacro() + '\n';
    if (result.getResultType() == Catch::ResultWas::ExpressionFailed) {
      message += "with expansion: " + result.getExpandedExpression() + '\n';
      std::vector<string> code = sidesOf(result.getExpression()), value = sidesOf(result.getExpandedExpression());
      if (!code.empty() && !value.empty()) values = compared({code[0], value[0]}, {code[1], value[1]});
    }
    if (result.getResultType() == Catch::ResultWas::DidntThrowException) message += "No exception was thrown.\n";
    if (result.getResultType() == Catch::ResultWas::ThrewException) message += "An exception was thrown:\n";
    for (const auto &info : stats.infoMessages) message += info.message + '\n';
    why = failure(message, values, result.getSourceInfo().file, result.getSourceInfo().line);
    return Handled(true);
  }
  void testCaseEnded(const Catch::TestCaseStats &stats) override {
    if (isDying) return;
    const char *status = stats.totals.testCases.failed > 0 ? "failed" : "passed";
#if CATCH_VERSION_MAJOR > 3 || (CATCH_VERSION_MAJOR == 3 && CATCH_VERSION_MINOR >= 3)
    if (stats.totals.testCases.skipped > 0) status = "skipped";
#endif
    reporter().finish(reporter().current, status, *status == 'f' ? why : "");
  }
};

/** Done as the program loads, so that it holds under a suite's own main: the command line names this file. */
struct Select {
  Select() {
    std::ofstream out(".gradecase-selection");
    if (reporter().keys.empty()) out << (reporter().runsSkipped ? "\"*\"\n" : "\"*\"~[.]\n");
    for (const string &key : reporter().keys) {
      out << '"';
      for (char c : key) out << (c == '\\' || c == ',' || c == '"' || c == '[' ? "\\" : "") << c;
      out << "\"\n";
    }
  }
} selection;
}

using GradecaseListener = gradecase::Listener;
CATCH_REGISTER_LISTENER(GradecaseListener)

#ifndef GRADECASE_OWN_RUNNER
__attribute__((weak)) int main(int argc, char **argv) { return Catch::Session().run(argc, argv); }
#endif
