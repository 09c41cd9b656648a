// The part of the driver that only C++ has.
#include <cxxabi.h>
#include <iostream>
#include <stdexcept>
#include <string>
#include <typeinfo>

static void flush_streams() {
  static std::ios_base::Init streams;
  std::cout.flush();
}

static const char *readable(const char *symbol) {
  const char *name = abi::__cxa_demangle(symbol + (*symbol == '*'), 0, 0, 0);
  return name ? name : symbol;
}

template <class Base> static void put_if(const std::exception *error) {
  if (dynamic_cast<const Base *>(error)) put(","), put_text(readable(typeid(Base).name()));
}

static void report_thrown(const std::string &message, const std::exception *error = 0, const char *name = 0) {
  const std::type_info *type = abi::__cxa_current_exception_type();
  begin_report("{\"throws\":{\"types\":["), put_text(name ? name : readable(type->name()));
#ifdef __GLIBCXX__
  while (auto derived = dynamic_cast<const abi::__si_class_type_info *>(type))
    put(","), put_text(readable((type = derived->__base_type)->name()));
#endif
  put_if<std::invalid_argument>(error), put_if<std::domain_error>(error), put_if<std::length_error>(error);
  put_if<std::out_of_range>(error), put_if<std::logic_error>(error), put_if<std::range_error>(error);
  put_if<std::overflow_error>(error), put_if<std::underflow_error>(error), put_if<std::runtime_error>(error);
  put("],\"message\":\""), put_escaped(message.data(), message.size()), end_report("\"}}");
}

static void guarded(void (*step)(gc_value *), gc_value *value) {
  try { step(value); }
  catch (const std::exception &error) { report_thrown(error.what(), &error); }
  catch (const std::exception *error) { report_thrown(error ? error->what() : "", error); }
  catch (const std::string &text) { report_thrown(text, 0, "std::string"); }
  catch (const char *text) { report_thrown(text ? text : ""); }
  catch (...) { report_thrown(""); }
}
