// Start here. `sheet.typ` draws a puzzle, `fitting.typ` plans its page, and `booklet.typ` adds the rest.
// A double acrostic has a page of its own kind, in `acrostic.typ`.
#import "job.typ": body-size, job, margin, paper
#import "booklet.typ": answers, cover
#import "sheet.typ": grid-alone, whole-sheet

#let first = if job.cover == none { job.sheets.first().heading } else { job.cover }
#set document(title: first.title, date: none)
#set page(width: paper.width, height: paper.height, margin: margin, fill: white)
#set text(font: "Libertinus Serif", size: body-size, lang: first.lang, ligatures: false, hyphenate: false)
#set par(leading: 0.4em)
// A heading is there for the contents and for a reader's bookmarks; the masthead sets its size.
#show heading: set text(1em / 1.4)
#show heading: set block(spacing: 0pt)

#if job.grid_width != none {
  for sheet in job.sheets { grid-alone(sheet, job.grid_width * 1mm) }
} else {
  if job.cover != none { cover(job.cover, job.sheets.len()) }
  for sheet in job.sheets { whole-sheet(sheet) }
  if job.keys.len() > 0 { answers(job.keys_heading, job.keys) }
}
