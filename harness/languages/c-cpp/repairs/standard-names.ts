// The names that beginners use without their header, since another header brings it in on their own computer.

/** By the header's name in C, less its `.h`. */
const ofC: Record<string, string> = {
  assert: 'assert',
  ctype: 'isalnum isalpha isdigit islower isprint ispunct isspace isupper isxdigit tolower toupper',
  float: 'DBL_EPSILON DBL_MAX DBL_MIN FLT_EPSILON FLT_MAX FLT_MIN',
  limits:
    'CHAR_BIT CHAR_MAX CHAR_MIN INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_MAX LONG_MIN SHRT_MAX SHRT_MIN UINT_MAX ULLONG_MAX ULONG_MAX',
  math: 'M_PI acos asin atan atan2 cbrt ceil cos exp fabs floor fmax fmin fmod hypot log log10 log2 lround pow round sin sqrt tan trunc',
  stddef: 'NULL ptrdiff_t size_t',
  stdint: 'INT32_MAX INT64_MAX SIZE_MAX int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t',
  stdio:
    'EOF FILE fclose fflush fgets fopen fprintf fscanf getchar printf putchar puts scanf snprintf sprintf sscanf stderr stdin stdout',
  stdlib:
    'EXIT_FAILURE EXIT_SUCCESS RAND_MAX abs atof atoi calloc exit free malloc qsort rand realloc srand strtod strtol system',
  string:
    'memcmp memcpy memmove memset strcat strchr strcmp strcpy strlen strncat strncmp strncpy strrchr strstr strtok',
  time: 'CLOCKS_PER_SEC clock clock_t difftime localtime time time_t',
};

const ofCpp: Record<string, string> = {
  algorithm:
    'all_of any_of binary_search clamp copy count count_if equal fill find find_if for_each lower_bound max max_element min min_element next_permutation none_of remove_if replace reverse rotate shuffle sort stable_sort transform unique upper_bound',
  array: 'array',
  bitset: 'bitset',
  chrono: 'chrono',
  deque: 'deque',
  fstream: 'fstream ifstream ofstream',
  functional: 'function',
  iomanip: 'quoted setfill setprecision setw',
  iostream: 'cerr cin cout endl',
  iterator: 'back_inserter istream_iterator ostream_iterator',
  limits: 'numeric_limits',
  list: 'list',
  map: 'map multimap',
  memory: 'make_shared make_unique shared_ptr unique_ptr weak_ptr',
  numeric: 'accumulate gcd iota lcm',
  optional: 'nullopt optional',
  queue: 'priority_queue queue',
  random: 'default_random_engine mt19937 random_device uniform_int_distribution uniform_real_distribution',
  set: 'multiset set',
  sstream: 'istringstream ostringstream stringstream',
  stack: 'stack',
  stdexcept: 'invalid_argument logic_error out_of_range runtime_error',
  string: 'getline stod stoi stol string to_string',
  tuple: 'make_tuple tie tuple',
  unordered_map: 'unordered_map',
  unordered_set: 'unordered_set',
  utility: 'make_pair pair swap',
  vector: 'vector',
};

export function headerOf(name: string, isC: boolean): string | undefined {
  const within = (table: Record<string, string>): string | undefined =>
    Object.keys(table).find((header) => table[header]?.split(' ').includes(name));
  const stem = within(isC ? { ...ofC, stdbool: 'bool false true' } : ofC);
  return isC ? stem && `${stem}.h` : (within(ofCpp) ?? (stem && `c${stem}`));
}
