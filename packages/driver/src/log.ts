// SAS's log, as messages between our marks.

export interface Message {
  readonly level: 'error' | 'warning' | 'note'
  /** With its prefix, and its lines joined. */
  readonly text: string
  /** For a syntax error: the echo of the line, and the column of it that is underlined. */
  readonly underlined?: { readonly echo: string; readonly column: number }
}

/** What follows one mark. */
export interface Section {
  readonly words: readonly string[]
  readonly messages: Message[]
}

/** A site's logging configuration can put this before every line. */
const PREFIX = /^\d{4}-\d\d-\d\d[T ][\d:,.]+ +[A-Z]+ +\[\d+\] \S* - ?/
const MESSAGE =
  /^(?:(ERROR|ERREUR|FEHLER|ERRORE)|(WARNING|AVERTISSEMENT|WARNUNG|AVVISO)|NOTE|INFO|HINWEIS|NOTA)( \d+-\d+)? ?:/
const ECHO = /^\d+ *[ !+]/

/** A page's header can land anywhere, even inside a message. It runs from a form feed to a blank line. */
function* linesIn(lines: readonly string[]): Generator<string> {
  let headerLines = 0
  for (const whole of lines) {
    const line = whole.replace(PREFIX, '').trimEnd()
    if (whole.includes('\f')) headerLines = 3
    if (headerLines === 0) yield line
    else headerLines = line === '' && !whole.includes('\f') ? 0 : headerLines - 1
  }
}

/** The first section is what came before any mark, and has no words. */
export function sectionsOf(lines: readonly string[], mark: string): Section[] {
  const sections: Section[] = [{ words: [], messages: [] }]
  let open: { level: Message['level']; text: string; underlined?: Message['underlined'] } | undefined
  let underlined: Message['underlined']
  let echo = ''
  for (const line of linesIn(lines)) {
    const match = MESSAGE.exec(line)
    if (open && /^ +\S/.test(line)) {
      open.text += ` ${line.trim()}`
      continue
    }
    open = undefined
    if (line.startsWith(`${mark} `)) sections.push({ words: line.split(/ +/).slice(1), messages: [] })
    else if (match) {
      open = {
        level: match[1] ? 'error' : match[2] ? 'warning' : 'note',
        text: line,
        underlined: match[3] ? underlined : undefined,
      }
      sections.at(-1)!.messages.push(open)
      if (match[3]) underlined = undefined
    } else if (ECHO.test(line)) echo = line
    else if (/^ +[_-][ _-]*$/.test(line)) underlined ??= { echo, column: line.search(/[_-]/) }
  }
  return sections
}
