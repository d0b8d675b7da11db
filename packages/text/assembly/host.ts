/** The double nearest to a run of digits, with anything else between them passed over, times a power of ten. */
export declare function nearestDouble(start: usize, end: usize, exponent: i32): f64
