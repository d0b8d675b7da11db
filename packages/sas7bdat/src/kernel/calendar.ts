// SAS's calendar, in days since 1960-01-01. Both compilers read this file.

export const DAYS_TO_1970 = 3653
/** 1582-01-01 */
export const FIRST_DAY = -138061
/** 20000-12-31 */
export const LAST_DAY = 6589335
/** SAS has no 29 February in years that 4000 divides. This is its 4000-03-01. */
export const SKIPPED_LEAP_DAY = 745154
/** 4000 of SAS's years */
export const SKIPPED_LEAP_PERIOD = 1460969
