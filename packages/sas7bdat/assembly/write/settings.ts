// Fixed for the life of an instance. The host supplies each one, and sizes the regions (src/write/encoder.ts).

export declare const rowLength: u32
/** Bytes at the end of a row that belong to no column. */
export declare const rowPadding: u32
export declare const compression: i32
export declare const keepsUtf8: bool

/** A slice of one column, as the host copied it in. */
export declare const values: usize
export declare const validity: usize
export declare const text: usize
/** The slice's text in the file's encoding, and an address and a length for each value. */
export declare const encoded: usize
export declare const spans: usize
/** For each code point below U+10000, its bytes from the lowest up; 0 is "not known". */
export declare const characters: usize

export declare const rows: usize
/** For compressing (src/write/packer.ts): one row, all of them, and the length of each. */
export declare const scrap: usize
export declare const packed: usize
export declare const lengths: usize
