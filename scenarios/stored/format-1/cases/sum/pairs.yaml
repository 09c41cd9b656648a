pairs: tests
