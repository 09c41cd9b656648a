package gradecase;

/** Thrown in place of the part of a suite that does not compile with this student's code. */
public final class Missing extends Error {
  /** Holds the name and the message of the first part that was cut, on a line each. */
  static final String FILE = ".classes/gradecase-missing";
  /** A test may catch it, and has failed all the same. */
  static volatile Missing thrown;

  final String name;

  public Missing(String name, String message) {
    super(message);
    this.name = name;
    thrown = this;
  }
}
