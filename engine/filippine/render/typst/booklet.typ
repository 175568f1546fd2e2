// The pages that only several puzzles have: a cover with the contents, and the answers.
#import "job.typ": column-gap, gap, in-language, large-print
#import "boxes.typ": dots
#import "sheet.typ": page-number
#import "words.typ": masthead

#let cover(it, puzzle-count) = in-language(it, page({
  let title = text(36pt, strong(it.title))
  block(width: 100%, inset: (top: 25mm, bottom: 8mm), stroke: (bottom: 2.6pt), below: 10mm, title)
  set outline.entry(fill: pad(x: 0.3em, dots))
  show outline.entry: set block(above: if puzzle-count > 20 { 0.7em } else { 1.2em })
  columns(if puzzle-count > 35 { 2 } else { 1 }, gutter: 10mm, outline(title: none))
}))

#let compact-key(key) = {
  let (title, tag, number, ..) = key.heading
  let name = strong(if number == none { tag } else { str(number) + ". " + title })
  let head = block.with(width: 100%, below: 0.55em, sticky: true)
  in-language(key.heading, block(width: 100%, below: gap, breakable: key.answers.len() > 60, {
    head(stroke: (bottom: 0.4pt), inset: (bottom: 0.35em), name)
    if key.phrase != "" { head(key.phrase) }
    for (label, answer) in key.answers {
      // A label stays with its word, and a thin space widens the gap to the next.
      text(weight: "bold", label) + "\u{a0}" + answer + "\u{2009} "
    }
  }))
}

#let answers(heading, keys) = in-language(heading, page(
  footer: if keys.first().heading.number != none { page-number },
  {
    masthead(heading)
    v(gap)
    set text(if large-print { 14pt } else { 9.5pt })
    columns(if large-print { 2 } else { 3 }, gutter: column-gap, keys.map(compact-key).join())
  },
))
