// The bars: the boxes in which a secret is written out, with its spaces and punctuation.
#import "job.typ": gap, large-print
#import "boxes.typ": square

#let line-gap = 1.8mm
#let word-space(side) = side * 0.6

#let printed(characters, side) = block(
  height: side,
  inset: (x: side * 0.14),
  align(horizon, text(side * 0.66, weight: "bold", characters)),
)

#let digit = regex("[0-9]")
#let is-printed(piece) = type(piece) == str

// It wraps between its words. Only a word that is wider than the page is cut.
#let lines-of(words, side, width) = {
  let (lines, room) = ((), 0pt)
  for word in words {
    let widths = word.map(piece => if is-printed(piece) { measure(printed(piece, side)).width } else { side })
    if widths.sum() > room { room = 0pt }
    let starts-a-part = true
    for (piece, needed) in word.zip(widths) {
      if needed > room {
        lines.push(())
        (room, starts-a-part) = (width, true)
      }
      if starts-a-part { lines.last().push(()) }
      lines.last().last().push(piece)
      (room, starts-a-part) = (room - needed, false)
    }
    room -= word-space(side)
  }
  lines
}

#let bar-box(piece, side) = {
  // A box that has its letter needs no pointer to its row.
  square(piece.cell, side, corner: if piece.cell.letter == "" { piece.row_label } else { "" })
}

// A quotation runs on from line to line. Its signs stand in the black square between two words, and
// those within a word, and any printed letters, in a square of their own.
#let quotation-squares(words) = {
  let (found, between) = ((), "")
  for word in words {
    let is-sign(piece) = is-printed(piece) and not piece.contains(regex("\\w"))
    if is-sign(word.first()) { between += word.remove(0) }
    if word == () { continue }
    if found != () or between != "" { found.push((between: between)) }
    between = if is-sign(word.last()) { word.pop() } else { "" }
    // A number stays together, or 40 would read 04 from right to left.
    for piece in word { found += if is-printed(piece) and not piece.contains(digit) { piece.clusters() } else { (piece,) } }
  }
  if between == "" { found } else { found + ((between: between),) }
}

// Each box holds a number and a row's letter, so it cannot be very small. Full lines fill the width.
#let least-quotation-side = if large-print { 10mm } else { 6.1mm }
#let quotation-shape(count, side, width) = {
  side = calc.min(calc.max(side, least-quotation-side), width)
  let across = calc.floor(width / side)
  if count <= across { return (across: count, side: side, height: side) }
  (across: across, side: width / across, height: calc.ceil(count / across) * width / across)
}

#let quotation-grid(words, side, width, dir) = {
  let found = quotation-squares(words)
  let (across, side, ..) = quotation-shape(found.len(), side, width)
  let sign(characters, fill, ink) = block(width: side, height: side, fill: fill, stroke: 0.55pt, {
    let size = side * calc.min(0.6, 1.5 / calc.max(1, characters.clusters().len()))
    place(center + horizon, text(size, fill: ink, weight: "bold", characters))
  })
  let drawn(piece) = {
    if is-printed(piece) { return sign(piece, none, black) }
    if "between" in piece { sign(piece.between, luma(45), white) } else { bar-box(piece, side) }
  }
  v(line-gap)
  for line in found.chunks(across) {
    let full = line + ((between: ""),) * (across - line.len())
    align(center, block(spacing: 0pt, breakable: false, pdf.artifact(stack(dir: dir, ..full.map(drawn)))))
  }
}

#let bar-title(bar) = {
  let title = (bar.title, bar.solved).filter(part => part != "").join(": ")
  // A whole quotation in bold would outweigh the grid.
  let body = if bar.is_quotation and bar.solved != "" [#strong(bar.title + ":") #bar.solved] else { strong(title) }
  block(above: gap, below: 0pt, width: 100%, sticky: true, align(center, body))
}

#let boxes-height(bar, side, width) = if bar.is_quotation {
  line-gap + quotation-shape(quotation-squares(bar.words).len(), side, width).height
} else {
  lines-of(bar.words, side, width).len() * (side + line-gap)
}

#let bar-boxes(bar, side, width, dir) = {
  if bar.is_quotation { return quotation-grid(bar.words, side, width, dir) }
  let drawn(word) = stack(
    dir: dir,
    ..word.map(piece => if is-printed(piece) { printed(piece, side) } else { bar-box(piece, side) }),
  )
  for words in lines-of(bar.words, side, width) {
    let line = pdf.artifact(stack(dir: dir, spacing: word-space(side), ..words.map(drawn)))
    align(center, block(above: line-gap, below: 0pt, breakable: false, line))
  }
}

#let titled-bar(bar, side, width, dir) = bar-title(bar) + bar-boxes(bar, side, width, dir)
