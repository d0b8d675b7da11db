/** A non-ASCII character's bytes, from the lowest up; 0 if the encoding lacks it. */
export declare function encodeCharacter(point: u32): u32
