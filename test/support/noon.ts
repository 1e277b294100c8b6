/** When every test begins, so that none meets midnight or depends on today's date. It is a Monday. */
export const NOON = Date.parse('2027-03-01T12:00:00Z');
