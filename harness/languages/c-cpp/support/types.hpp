// Reads and writes values of a student's types, in C++11. It is compiled for each student, so it knows containers by
// their members and includes none of them.
#include <type_traits>
#include <typeinfo>
#include <utility>

namespace gradecase {
// Of the overloads that a type allows, the one with the highest rank is chosen.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
typedef Rank<9> Best;
template <class T> struct As {};
template <bool Holds> using If = typename std::enable_if<Holds, int>::type;
template <class T> using Bare = typename std::remove_cv<typename std::remove_reference<T>::type>::type;
template <class T> using IsText = If<std::is_same<typename T::traits_type::char_type, char>::value>;
template <class T> using IsTuple = If<(std::tuple_size<T>::value >= 0)>;
template <class T> T &some();
// With this in sight, a tuple's own `get` is found by its argument.
template <int> void get();

template <decltype(sizeof 0)... I> struct Indices {};
template <int N, decltype(sizeof 0)... I> struct UpTo : UpTo<N - 1, N - 1, I...> {};
template <decltype(sizeof 0)... I> struct UpTo<0, I...> : Indices<I...> {};

template <int N, class Signature> struct Parameter;
template <int N, class T, class... Rest> struct Parameter<N, void(T, Rest...)> : Parameter<N - 1, void(Rest...)> {};
template <class T, class... Rest> struct Parameter<0, void(T, Rest...)> { typedef T type; };

template <class T> struct Class {
  static const char *name() { return typeid(T).name(); }
  static void raise(void *object) { throw static_cast<T *>(object); }
  static const gc_type *type() { static const gc_type own = {name, raise}; return &own; }
  static void *of(gc_value *value) {
    if (value->kind != gc_object) return nullptr;
    if (value->type == type()) return value->data;
    try { value->type->raise(value->data); } catch (T *base) { return base; } catch (...) {}
    return nullptr;
  }
  static T *from(gc_value *value) {
    void *object = of(value);
    if (!object) gc_misfit(value, "a value of another type");
    return static_cast<T *>(object);
  }
};

// A student's own container is an object, whatever its members are called.
template <class T> struct IsOwn : std::false_type {};

// Members of a class, so that each sees all the others.
struct Read {
  template <class T> static Bare<T> value(gc_value *v) { return as(v, As<Bare<T>>(), Best()); }

  static bool as(gc_value *v, As<bool>, Best) { return gc_to_bool(v, 1); }
  static char as(gc_value *v, As<char>, Best) { return gc_to_char(v, 1); }
  static char *as(gc_value *v, As<char *>, Best) { return gc_to_chars(v, 1); }
  static const char *as(gc_value *v, As<const char *>, Best) { return gc_to_chars(v, 1); }
  template <class T, If<std::is_integral<T>::value> = 0> static T as(gc_value *v, As<T>, Rank<8>) {
    const int bytes = sizeof(T) < 8 ? sizeof(T) : 8;
    return T(-1) < T(0) ? T(gc_to_signed(v, bytes)) : T(gc_to_unsigned(v, bytes));
  }
  template <class T, If<std::is_floating_point<T>::value> = 0> static T as(gc_value *v, As<T>, Rank<8>) {
    return T(gc_to_real(v, sizeof(T)));
  }
  template <class T, If<std::is_enum<T>::value> = 0> static T as(gc_value *v, As<T>, Rank<8>) {
    return T(value<typename std::underlying_type<T>::type>(v));
  }
  template <class T, IsText<T> = 0, class = decltype(T::npos)> static T as(gc_value *v, As<T>, Rank<7>) {
    gc_unsigned size;
    const char *text = gc_to_text(v, &size);
    return T(text, size);
  }
  template <class T, class Mapped = typename T::mapped_type> static T as(gc_value *v, As<T>, Rank<6>) {
    T map;
    gc_unsigned size;
    for (gc_value *item = gc_to_items(v, gc_map, &size); size--; item++) {
      gc_value *pair = gc_to_exactly(item, 2);
      map.insert(typename T::value_type(value<typename T::key_type>(pair), value<Mapped>(pair + 1)));
    }
    return map;
  }
  template <class T, class Key = typename T::key_type> static T as(gc_value *v, As<T>, Rank<5>) {
    T set;
    gc_unsigned size;
    for (gc_value *item = gc_to_items(v, gc_set, &size); size--; item++) set.insert(value<Key>(item));
    return set;
  }
  template <class T, class = typename T::allocator_type> static T as(gc_value *v, As<T>, Rank<4>) {
    T list;
    gc_unsigned size;
    for (gc_value *item = gc_to_items(v, gc_list, &size); size--; item++) list.push_back(value<typename T::value_type>(item));
    return list;
  }
  template <class T, IsTuple<T> = 0, class Item = typename T::value_type> static T as(gc_value *v, As<T>, Rank<3>) {
    T array = {};
    gc_value *item = gc_to_exactly(v, array.size());
    for (Item &each : array) each = value<Item>(item++);
    return array;
  }
  template <class T, IsTuple<T> = 0> static T as(gc_value *v, As<T>, Rank<2>) {
    return tuple<T>(gc_to_exactly(v, std::tuple_size<T>::value), UpTo<std::tuple_size<T>::value>());
  }
  template <class T, decltype(sizeof 0)... I> static T tuple(gc_value *items, Indices<I...>) {
    return T{value<typename std::tuple_element<I, T>::type>(items + I)...};
  }
  template <class T, class = decltype(some<T>().has_value())> static T as(gc_value *v, As<T>, Rank<1>) {
    return v->kind == gc_null ? T() : T(value<typename T::value_type>(v));
  }
  template <class T, If<std::is_class<T>::value> = 0> static T *as(gc_value *v, As<T *>, Rank<1>) {
    return v->kind == gc_null ? nullptr : Class<Bare<T>>::from(v);
  }
  // An array, whose length is another argument.
  template <class T, If<std::is_arithmetic<T>::value> = 0> static T *as(gc_value *v, As<T *>, Rank<1>) {
    if (v->kind == gc_null) return nullptr;
    gc_unsigned size;
    gc_value *items = gc_to_items(v, gc_list, &size);
    Bare<T> *array = new Bare<T>[size];
    while (size--) array[size] = value<T>(items + size);
    return array;
  }
  // An object within a container is a copy.
  struct Object {};
  struct Unfit {};
  template <class T> struct Copy : Object {
    T *object;
    operator T() const { if (!object) throw Unfit(); return *object; }
  };
  template <class T> static Copy<T> as(gc_value *v, As<T>, Rank<0>) {
    Copy<T> copy;
    copy.object = Class<T>::from(v);
    return copy;
  }
};

struct Write {
  struct Object {};
  struct Owner {};
  template <class T> static void value(gc_value *v, T &&thing) {
    typedef decltype(as(v, thing, As<Bare<T>>(), Best())) Way;
    by(v, static_cast<T &&>(thing), As<typename std::conditional<IsOwn<Bare<T>>::value, Object, Way>::type>());
  }
  template <class T> static void by(gc_value *v, T &&data, As<void>) { as(v, data, As<Bare<T>>(), Best()); }
  template <class T> static void by(gc_value *v, T &&owner, As<Owner>) { value(v, keep(static_cast<T &&>(owner))->get()); }
  template <class T> static void by(gc_value *v, T &&object, As<Object>) {
    gc_from_object(v, const_cast<Bare<T> *>(keep(static_cast<T &&>(object))), Class<Bare<T>>::type());
  }
  // What is in a container may not outlive the call.
  template <class T> static void item(gc_value *v, const T &thing) { copy(v, thing, IsOwn<T>()); }
  template <class T> static void copy(gc_value *v, const T &thing, std::true_type) { value(v, T(thing)); }
  template <class T> static void copy(gc_value *v, const T &thing, std::false_type) { value(v, thing); }

  static void as(gc_value *v, bool truth, As<bool>, Best) { gc_from_bool(v, truth); }
  static void as(gc_value *v, char letter, As<char>, Best) { gc_from_char(v, letter); }
  static void as(gc_value *v, float real, As<float>, Best) { gc_from_float(v, real); }
  static void as(gc_value *v, const char *text, As<char *>, Best) { gc_from_chars(v, text); }
  static void as(gc_value *v, const char *text, As<const char *>, Best) { gc_from_chars(v, text); }
  template <decltype(sizeof 0) N> static void as(gc_value *v, const char *text, As<char[N]>, Best) { gc_from_chars(v, text); }
  static void as(gc_value *v, decltype(nullptr), As<decltype(nullptr)>, Best) { gc_from_chars(v, nullptr); }
  template <class T, If<(std::is_integral<T>::value || std::is_enum<T>::value) && sizeof(T) <= 8> = 0>
  static void as(gc_value *v, const T &n, As<T>, Rank<8>) {
    n < T(0) ? gc_from_signed(v, gc_signed(n)) : gc_from_unsigned(v, gc_unsigned(n));
  }
  template <class T, If<std::is_floating_point<T>::value> = 0> static void as(gc_value *v, const T &real, As<T>, Rank<8>) {
    gc_from_double(v, double(real));
  }
  template <class T, IsText<T> = 0, class = decltype(T::npos)> static void as(gc_value *v, const T &text, As<T>, Rank<7>) {
    gc_from_text(v, text.data(), text.size());
  }
  template <class T, class = typename T::mapped_type> static void as(gc_value *v, const T &map, As<T>, Rank<6>) { items(v, gc_map, map); }
  template <class T, class = typename T::key_type> static void as(gc_value *v, const T &set, As<T>, Rank<5>) { items(v, gc_set, set); }
  template <class T, class = typename T::const_iterator> static void as(gc_value *v, const T &list, As<T>, Rank<4>) { items(v, gc_list, list); }
  template <class T> static void items(gc_value *v, int kind, const T &all) {
    gc_value *next = gc_from_items(v, kind, all.size());
    for (const typename T::value_type &each : all) item(next++, each);
  }
  template <class T, IsTuple<T> = 0> static void as(gc_value *v, const T &all, As<T>, Rank<3>) {
    tuple(gc_from_items(v, gc_list, std::tuple_size<T>::value), all, UpTo<std::tuple_size<T>::value>());
  }
  template <class T, decltype(sizeof 0)... I> static void tuple(gc_value *items, const T &all, Indices<I...>) {
    int each[] = {0, (item(items + I, get<I>(all)), 0)...};
  }
  template <class T, class = decltype(some<T>().has_value())> static void as(gc_value *v, const T &maybe, As<T>, Rank<2>) {
    maybe.has_value() ? item(v, *maybe) : gc_from_chars(v, nullptr);
  }
  template <class T, If<std::is_class<T>::value> = 0> static void as(gc_value *v, T *object, As<T *>, Rank<2>) {
    object ? value(v, *object) : gc_from_chars(v, nullptr);
  }
  template <class T, class = typename T::element_type> static Owner as(gc_value *, const T &, As<T>, Rank<1>);
  template <class T, If<std::is_class<T>::value> = 0> static Object as(gc_value *, const T &, As<T>, Rank<0>);
  template <class T> static T *keep(T &lasting) { return __builtin_addressof(lasting); }
  template <class T, If<!std::is_reference<T>::value> = 0> static T *keep(T &&passing) { return new T(static_cast<T &&>(passing)); }
};

// `call, Result{v}` takes what the call returns, and is the plain comma where that is void.
struct Result { gc_value *to; };
template <class T> void operator,(T &&returned, Result result) { Write::value(result.to, static_cast<T &&>(returned)); }

// It is never freed, since an object may keep a reference to it.
template <class P, class T = Bare<P>,
          bool = IsOwn<T>::value || std::is_base_of<Read::Object, decltype(Read::as(nullptr, As<T>(), Best()))>::value>
struct Argument {
  gc_value *given;
  T *held;
  explicit Argument(gc_value *v) : given(v), held(nullptr) {
    try { held = new T(Read::value<T>(v)); } catch (Read::Unfit) {}
  }
  P &&pass() { return static_cast<P &&>(*held); }
  ~Argument() { if (gc_ready()) changed(As<P>()); }

  template <class U> void changed(As<U>) {}
  template <class U, If<!std::is_const<U>::value && !std::is_pointer<U>::value> = 0> void changed(As<U &>) { Write::value(given, *held); }
  template <class U, If<std::is_class<U>::value> = 0> void changed(As<U *&>) { Write::value(given, *held); }
  void changed(As<char *>) { gc_from_chars(given, *held); }
  template <class U, If<std::is_arithmetic<U>::value && !std::is_const<U>::value> = 0> void changed(As<U *>) {
    for (gc_unsigned at = 0; at < given->size; at++) Write::value(static_cast<gc_value *>(given->data) + at, (*held)[at]);
  }
};
template <class P, class T> struct Argument<P, T, true> {
  T *held;
  explicit Argument(gc_value *v) : held(Class<T>::from(v)) {}
  typename std::conditional<std::is_reference<P>::value, P, T &>::type pass() { return static_cast<decltype(pass())>(*held); }
};
}
