package gradecase;

import java.util.*;

/** The case cannot go on. */
final class Stop extends Exception {
  final Object report;

  Stop(String because) {
    report = Json.object("unfit", because);
  }

  Stop(String missing, Set<String> among) {
    report = Json.object("missing", missing, "among", among);
  }
}
