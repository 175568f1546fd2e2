// Everything that is made of words: the head of a page, the clues and the word bank.
#import "job.typ": body-size, column-gap, gap, grey, note-size, way

#let masthead(it, author: "") = {
  let size = body-size + if it.title.clusters().len() > 36 { 4pt } else { 11pt }
  let numbering = if it.number != none { (..) => str(it.number) + "." }
  let opposite = (if author != "" { emph(author) }, if it.tag != "" { text(1.15em, strong(it.tag)) })
  let between-rules = block.with(stroke: (top: 2.6pt, bottom: 0.5pt), inset: (top: 3.2mm, bottom: 2.8mm))
  between-rules(width: 100%, spacing: 0pt, grid(
    columns: (1fr, if (author + it.tag).clusters().len() > 40 { 40% } else { auto }),
    column-gutter: column-gap,
    align: (start + bottom, end + bottom),
    text(size, heading(numbering: numbering, it.title)),
    text(body-size, opposite.filter(part => part != none).join(h(1.2em))),
  ))
}

#let name-line(labels) = {
  let blank(share) = box(width: share, stroke: (bottom: 0.5pt), outset: (bottom: 1.5pt))
  block(width: 100%, above: 1.7em, below: 1em)[#labels.name #blank(5fr) #h(1em) #labels.date #blank(2fr)]
}

#let head(sheet) = {
  masthead(sheet.heading, author: sheet.author)
  if sheet.name_line { name-line(sheet.labels) }
  for note in sheet.notes {
    set text(dir: way(note))
    block(above: 0.65em, below: 0pt, width: 100%, text(note-size, note.text))
  }
}

// No word is this long, and whatever is would run off its column.
#let endless = regex("[0-9A-Za-z]{32}")

// What is written about each row: its clue on a sheet, and its answer on a key.
#let captions(sheet) = for row in sheet.rows {
  let clue = row.clue.replace(endless, run => run.text + "\u{200b}")
  let lengths = if row.lengths == "" { "" } else { "\u{a0}(" + row.lengths.replace(" ", "\u{a0}") + ")" }
  let (body, plain) = if clue != "" {
    let answer = if row.answer != "" [#strong(row.answer) – ]
    (answer + clue + text(fill: grey, lengths), row.answer + " " + clue + lengths)
  } else if row.answer != "" {
    ([#row.answer], row.answer)
  } else {
    (none, "")
  }
  ((label: row.label, body: body, plain: plain, indent: row.indent),)
}

#let written(captions) = captions.filter(caption => caption.body != none)

#let caption-gap = 0.62em
#let caption-label(label) = align(end, pad(x: 0.5em, text(weight: "bold", label)))

// The room that the last label takes, with a space at either side. A letter is wider than a digit.
#let label-width(rows) = {
  let label = rows.last().label
  1em + label.clusters().len() * if label.contains(regex("[0-9]")) { 0.55em } else { 0.8em }
}

#let caption-list(captions, label-width) = {
  set par(spacing: caption-gap, hanging-indent: label-width)
  for caption in captions { par(box(width: label-width, caption-label(caption.label)) + caption.body) }
}

#let in-parts(captions, count) = captions.chunks(calc.max(1, calc.ceil(captions.len() / count)))

#let below-a-rule = 0.9em
#let list-gap = 3mm

#let captions-in-columns(captions, count, label-width) = if captions.len() > 0 {
  let lists = in-parts(captions, count).map(part => caption-list(part, label-width))
  block(above: gap, width: 100%, breakable: false, stroke: (top: 0.5pt), inset: (top: below-a-rule), grid(
    columns: (1fr,) * count,
    column-gutter: list-gap,
    ..lists,
  ))
}

// These read down one column and then the other, page after page.
#let flowing-captions(captions, label-width) = {
  block(above: gap, below: below-a-rule, sticky: true, line(length: 100%, stroke: 0.5pt))
  columns(2, gutter: list-gap, caption-list(captions, label-width))
}

#let word-bank(sheet) = if sheet.word_bank.len() > 0 {
  let frame = block.with(above: gap, width: 100%, stroke: 0.7pt, radius: 2mm, inset: 0.9em)
  frame(breakable: sheet.word_bank.len() > 100, align(center, {
    set par(leading: 0.75em)
    block(below: 0.8em, strong(sheet.labels.word_bank))
    // The wide space shows where an entry of several words ends.
    text(1.1em, sheet.word_bank.map(box).join([ #h(1.3em, weak: true)]))
  }))
}
