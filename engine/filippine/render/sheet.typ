// The printed sheet. Users' text arrives as JSON strings, which typst never reads as markup.
#let job = json(bytes(sys.inputs.job))
#let sheet = job.sheet
#let way = if sheet.right_to_left { rtl } else { ltr }
#let paper-width = if job.paper == "letter" { 8.5in } else { 210mm }
#let paper-height = if job.paper == "letter" { 11in } else { 297mm }
#let margin = 17mm
#let has-clues = sheet.lines.any(line => line.clue != "")

// Boxes shrink to keep a puzzle on one page, but never so far that they cannot be written in.
#let room = paper-height - 2 * margin - 52mm - if has-clues { sheet.lines.len() * 3.4mm } else { 0mm }
#let side = calc.min(
  10.5mm,
  calc.max(7.5mm, room / sheet.lines.len()),
  (paper-width - 2 * margin) / (sheet.columns + 2),
)

#set document(title: sheet.title, date: none)
#set page(
  width: paper-width,
  height: if job.paged { paper-height } else { auto },
  margin: margin,
  fill: white,
  footer: context if counter(page).final().first() > 2 { align(center, text(9pt, counter(page).display())) },
)
#set text(font: "Libertinus Serif", size: 11pt, lang: sheet.lang, dir: way, ligatures: false, hyphenate: false)

// A grey tint can vanish in a copier, so the secret's boxes have a heavy outline too.
#let square(letter, number: none, secret: false, given: false, starts-word: false) = box(
  width: side,
  height: side,
  fill: if secret { luma(218) },
  stroke: if secret { 1.9pt } else { 0.55pt },
  {
    if number != none { place(top + start, pad(side * 0.07, text(side * 0.25, str(number)))) }
    if starts-word { place(start, rect(width: side * 0.09, height: side, fill: black)) }
    let size = side * if letter.clusters().len() > 1 { 0.46 } else { 0.6 }
    let weight = if given or secret { "bold" } else { "regular" }
    place(center + horizon, dy: side * 0.05, text(size, weight: weight, letter))
  },
)

#let grid-line(index, line, filled) = stack(
  dir: way,
  box(width: side, height: side, inset: (x: side * 0.2), align(end + horizon, text(side * 0.38, strong(str(index + 1))))),
  // A gap between two longer rows would look like a box, were it not for the dots that lead through it.
  box(width: line.indent * side, height: side, if line.indent > 0 {
    place(horizon, std.line(length: 100%, stroke: (thickness: 0.7pt, dash: "loosely-dotted")))
  }),
  ..line.boxes.map(it => square(
    if filled { it.answer } else { it.given },
    number: it.number,
    secret: it.secret,
    given: it.given != "",
    starts-word: it.starts_word,
  )),
  box(width: (sheet.columns - line.indent - line.boxes.len() + 1) * side),
)

#let secret-strip(filled) = if sheet.secret.len() > 0 {
  block(above: 7mm, breakable: false, width: 100%, align(center, {
    block(below: 2.4mm, strong(sheet.labels.secret))
    for chunk in sheet.secret.chunks(calc.floor((paper-width - 2 * margin) / side)) {
      block(spacing: 2mm, stack(dir: way, ..chunk.map(((r, c)) => {
        let it = sheet.lines.at(r).boxes.at(c)
        square(if filled { it.answer } else { it.given }, number: it.number, secret: true)
      })))
    }
  }))
}

#let two-columns(items) = {
  let numbered = items.enumerate(start: 1).filter(((_, item)) => item != none)
  let column(part) = grid(
    columns: (auto, 1fr),
    column-gutter: 2.4mm,
    row-gutter: 2.8mm,
    ..part.map(((n, item)) => (align(end, strong(str(n))), item)).flatten(),
  )
  // In batches of about a page, so that a long list still reads down one column and then the next.
  for batch in numbered.chunks(60) {
    let half = calc.ceil(batch.len() / 2)
    block(above: 7mm, breakable: batch.len() > 24, {
      block(below: 3.5mm, sticky: true, line(length: 100%, stroke: 0.5pt))
      grid(columns: (1fr, 1fr), column-gutter: 9mm, column(batch.slice(0, half)), column(batch.slice(half)))
    })
  }
}

#let puzzle(filled) = {
  block(width: 100%, below: 7mm, stroke: (top: 2.6pt, bottom: 0.5pt), inset: (top: 4mm, bottom: 3.5mm), grid(
    columns: (1fr, auto),
    column-gutter: 6mm,
    align: bottom,
    text(24pt, weight: "bold", sheet.title),
    if filled { text(14pt, sheet.labels.key) } else if sheet.has_equal_numbers { text(10pt, sheet.labels.numbers) },
  ))
  for (index, line) in sheet.lines.enumerate() {
    align(center, block(spacing: 0pt, breakable: false, grid-line(index, line, filled)))
  }
  secret-strip(filled)
  two-columns(sheet.lines.map(line => {
    let clue = if line.clue != "" [#line.clue #box(text(fill: luma(70), "(" + line.lengths + ")"))]
    if not filled { clue } else if job.paged or clue == none { line.answer } else [#strong(line.answer) – #clue]
  }))
}

#for (index, filled) in job.views.enumerate() {
  if index > 0 { pagebreak() }
  puzzle(filled)
}
