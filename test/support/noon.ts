/** When every test begins, so that none meets midnight or depends on today's date. It is a Monday. */
export const NOON = Date.parse('2027-03-01T12:00:00Z');

/** The local Discord's options in every test. Its deadline only catches a hang, so that no test times the machine. */
export const TEST_DISCORD = { now: NOON, deadlineMs: 20_000 };
