const ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' }

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it looks for
const STEERING = /[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g

/** Text from a file, with the characters that could steer a terminal spelt out. */
export function printable(text: string): string {
  return text.replace(
    STEERING,
    (character) => ESCAPES[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

/** Keeps the line breaks. JSON keeps its meaning too. */
export const printableLines = (text: string): string => text.split('\n').map(printable).join('\n')

export const counted = (count: number, noun: string): string =>
  `${`${count}`.replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`
