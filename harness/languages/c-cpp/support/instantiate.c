/*
 * A plug-in for g++, used only while standard headers are precompiled. g++ leaves the templates that those use to be
 * instantiated at the end of every file, which is half of a small file's time. `#pragma gradecase instantiate` does it once,
 * as clang's -fpch-instantiate-templates does. GCC's headers are seldom installed, so its names are spelt out.
 */
int plugin_is_GPL_compatible;

int get_named_event_id(const char *name, int may_insert);
void register_callback(const char *plugin, int event, void (*callback)(void *, void *), void *data);
void register_pragma(const char *space, const char *name, void (*handler)(void *))
    __asm__("_Z17c_register_pragmaPKcS0_PFvP10cpp_readerE");
void instantiate_pending_templates(int retries) __asm__("_Z29instantiate_pending_templatesi");

static void instantiate(void *reader) { instantiate_pending_templates(0); }

static void add_pragma(void *event, void *data) { register_pragma("gradecase", "instantiate", instantiate); }

int plugin_init(void *about, void *version) {
  register_callback("instantiate", get_named_event_id("PLUGIN_PRAGMAS", 0), add_pragma, 0);
  return 0;
}
