/** The character that starts at `at`; see INVALID_CHARACTER. */
export declare function decodeCharacter(at: usize, available: u32): i32

/** Writes a whole value as UTF-8. Gives its length, doubled, plus 1 if anything was replaced; or INVALID_CHARACTER. */
export declare function decodeValue(at: usize, length: u32, target: usize, fillsColumn: bool): i32
