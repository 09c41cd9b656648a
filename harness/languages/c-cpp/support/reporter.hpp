// What the listeners share: the protocol of languages/tester.ts. Any standard from C++11 on must compile it.
#include <cstdio>
#include <cstdlib>
#include <cxxabi.h>
#include <fstream>
#include <string>
#include <unistd.h>
#include <vector>

namespace gradecase {
using std::string;

string json(const string &text) {
  string out = "\"";
  for (unsigned char c : text) {
    char escaped[8];
    std::snprintf(escaped, sizeof escaped, c < 32 || c == '"' || c == '\\' ? "\\u%04x" : "%c", c);
    out += escaped;
  }
  return out + '"';
}

string field(const char *name, const string &text) { return ',' + json(name) + ':' + json(text.substr(0, 20000)); }

/** `more` is further fields. */
string failure(const string &message, const string &more, const char *file = nullptr, long line = 0) {
  string path = file ? file : "";
  if (path.compare(0, 2, "./") == 0) path.erase(0, 2);
  string at = file ? ",\"at\":{\"file\":" + json(path) + ",\"line\":" + std::to_string(line) + '}' : "";
  return "{\"message\":" + json(message.substr(0, 4000)) + more + at + '}';
}

struct Operand {
  string code, value;
  bool isExpected() const {
    return code == value || code.compare(0, 6, "expect") == 0 || code.compare(0, 4, "want") == 0;
  }
};

/** Neither framework has a fixed side for what is expected. Where it cannot be told, neither is named. */
string compared(const Operand &a, const Operand &b) {
  if (a.isExpected() == b.isExpected()) return "";
  return field("expected", (a.isExpected() ? a : b).value) + field("actual", (a.isExpected() ? b : a).value);
}

struct Test {
  string key;
  std::vector<string> path;
};

struct Reporter {
  std::vector<string> keys;
  Test current;
  bool runsSkipped = std::getenv("GRADECASE_RUNS_SKIPPED");
  std::FILE *out = std::fopen(".gradecase-reports", "a");

  Reporter() {
    std::ifstream in(".gradecase-tests");
    for (string key; std::getline(in, key);) keys.push_back(key);
  }
  void write(const string &report) {
    std::fprintf(out, "%s\n", report.c_str());
    std::fflush(out);
  }
  void start(const Test &test) {
    current = test;
    write("{\"started\":" + json(test.key) + '}');
  }
  void finish(const Test &test, const char *status, const string &failure = "") {
    string path;
    for (const string &part : test.path) path += (path.empty() ? "" : ",") + json(part);
    write("{\"key\":" + json(test.key) + field("status", status) + ",\"path\":[" + path + ']' +
          (failure.empty() ? "" : ",\"failure\":" + failure) + '}');
  }
};

/** Never destroyed, so that it outlives the student's objects. */
Reporter &reporter() {
  static Reporter *only = new Reporter;
  return *only;
}
}

/** Stands where the student's code lacks something. It does not throw, since a test may expect any exception. */
extern "C" int gradecase_missing(const char *name, const char *message) {
  using namespace gradecase;
  string why = failure(message, *name ? field("missing", name) : "");
  if (reporter().current.key.empty()) reporter().write("{\"broken\":" + why + '}');
  else reporter().finish(reporter().current, "failed", why);
  _exit(1);
}

/** Called by the stubs for what the linker could not find. With no symbol, it is a virtual function. */
extern "C" void gc_undefined(const char *symbol) {
  if (!symbol) gradecase_missing("", "A virtual function is declared but never defined.");
  const char *name = *symbol == '_' ? abi::__cxa_demangle(symbol, nullptr, nullptr, nullptr) : nullptr;
  std::string whole = name ? name : symbol, message = whole + " is declared but never defined.";
  gradecase_missing(whole.substr(0, whole.find_first_of("[(")).c_str(), message.c_str());
}
