/**
 * A time in ISO 8601. With an offset it is an instant; without one it is a clock time in the course's time zone.
 */
export type Moment = string;

export interface Policy {
  /** An IANA name. Present whenever there is a deadline or a daily limit. */
  timeZone?: string;
  deadline?: Deadline;
  attempts: { counts: 'latest' | 'latest-on-time'; perDay?: number };
  /** For work that comes in a second download, from an extra-credit box. */
  secondBox: {
    /** False when such programs cannot run unattended: the points for cases then wait for staff. */
    run: boolean;
    /** Handing in to both boxes forfeits every bonus. */
    exclusive: boolean;
  };
}

export const defaultPolicy: Policy = { attempts: { counts: 'latest' }, secondBox: { run: true, exclusive: false } };

export interface Deadline {
  due: Moment;
  graceMs: number;
  /** Absent when late work is refused. Each day begun costs the points, and the percentage of the maximum. */
  perDay?: { points: number; percent: number };
  /** Work later than this many days is refused. */
  lastDay?: number;
  /** The LMS charges for lateness, so nothing is charged here. */
  byLms?: true;
}

/** What is known of how and when a submission arrived. */
export interface Arrival {
  at?: Moment;
  /** The LMS calls it late, and gives no time. */
  flaggedLate?: boolean;
  /** The LMS's time as it is written, where that is not plainly one time. */
  unreadTime?: string;
  /** This student's own deadline, where the LMS gives one. An extension under marks/ comes first. */
  due?: Moment;
  box?: 'second' | 'both';
}
