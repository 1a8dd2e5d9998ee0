// Lays out the job that press.py hands over.

#import "words.typ": black
#import "cards.typ": side
#import "table.typ": board, board-pages, millimetres, rules-page

#let job = json(bytes(sys.inputs.job))

#set document(title: job.at("title", default: none), date: none)
#set text(font: job.fonts, lang: job.language, fill: black, hyphenate: false, overhang: false)
#set page(width: auto, height: auto, margin: 0mm)

#if "trial" in job {
  image(job.trial, width: 1cm, height: 1cm)
} else if "characters" in job {
  for character in job.characters { page(width: 16pt, height: 16pt, margin: 2pt, character) }
} else {
  let bleed = job.bleed * 1mm
  let drawn(index) = {
    let piece = job.pieces.at(index)
    if piece.sort == "Drawing" { pad(1mm, board(piece)) } else { side(piece, index, bleed) }
  }
  if "sheets" not in job {
    for index in range(job.pieces.len()) { page(fill: white, drawn(index)) }
  } else {
    let paper = millimetres(job.paper)
    set page(width: paper.at(0), height: paper.at(1))
    for sheet in job.sheets {
      page({
        for (index, x, y, turn) in sheet.cards {
          let (width, height) = millimetres(job.pieces.at(index).size).map(each => each + 2 * bleed)
          let card = block(width: width, height: height, drawn(index))
          place(dx: x * 1mm - width / 2, dy: y * 1mm - height / 2, rotate(turn * 1deg, card))
        }
        for mark in sheet.marks {
          let (x, y, to-x, to-y) = millimetres(mark)
          place(line(start: (x, y), end: (to-x, to-y), stroke: 0.12mm + luma(90)))
        }
      })
    }
    for piece in job.pieces {
      if piece.sort == "Drawing" {
        for part in board-pages(piece, paper, job.margin * 1mm) {
          page(part)
          if job.two_sided { page[] }
        }
      } else if piece.sort == "Summary" {
        page(margin: 18mm, rules-page(piece, ..paper.map(side => side - 36mm)))
      }
    }
  }
}
