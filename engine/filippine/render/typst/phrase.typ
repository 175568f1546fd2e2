// The boxes under the grid in which the secret is written out, with its spaces and punctuation.
#import "job.typ": gap, way
#import "boxes.typ": square

#let line-gap = 1.8mm
#let word-space(side) = side * 0.6

#let printed(characters, side) = block(
  height: side,
  inset: (x: side * 0.14),
  align(horizon, text(side * 0.66, weight: "bold", characters)),
)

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

#let phrase-title(sheet) = if sheet.phrase.len() > 0 {
  let title = sheet.labels.secret + if sheet.solved_phrase != "" { ": " + sheet.solved_phrase }
  block(above: gap, below: 0pt, width: 100%, sticky: true, align(center, strong(title)))
}

#let phrase-height(words, side, width) = lines-of(words, side, width).len() * (side + line-gap)

#let phrase(sheet, side, width) = {
  let dir = way(sheet.heading)
  let drawn(word) = stack(
    dir: dir,
    ..word.map(piece => if is-printed(piece) { printed(piece, side) } else { square(piece, side) }),
  )
  phrase-title(sheet)
  for words in lines-of(sheet.phrase, side, width) {
    let line = pdf.artifact(stack(dir: dir, spacing: word-space(side), ..words.map(drawn)))
    align(center, block(above: line-gap, below: 0pt, breakable: false, line))
  }
}
