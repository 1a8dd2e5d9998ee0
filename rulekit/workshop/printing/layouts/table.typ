// What else lies on the table: a board (a Drawing of boards.py) and the rules (a Summary of summary.py).

#import "words.typ": *

#let millimetres(pair) = pair.map(each => each * 1mm)

#let board-label(label) = context {
  let (width, height) = millimetres(label.room)
  let (x, y) = millimetres(label.middle)
  let side = calc.min(width, height)
  let words = if label.faint {
    align(top + left, text(calc.min(side * 0.2, 9pt), fill: luma(165), set-lines(label.words, 1000cm)))
  } else {
    let size = calc.min(side * 0.8, calc.max(calc.min(side * 0.16, 26pt), 17pt))
    let all(k) = stack(
      spacing: size * 0.55 * k,
      ..if label.icon != none {
        let share = if label.words == () { 1 } else { 0.36 }
        (image(label.icon, width: side * share * k, height: side * share * k, fit: "contain"),)
      },
      ..if label.words != () { (headline(label.words, width, size * k, least: 0.3),) },
      ..if label.notes != () { (text(size * 0.58 * k, set-lines(label.notes, width)),) },
    )
    align(center + horizon, all(fitted(k => height-of(all(k), width), height + 0.1pt, 0.2).first()))
  }
  place(dx: x - width / 2, dy: y - height / 2, block(width: width, height: height, words))
}

#let board(drawing) = {
  let (width, height) = millimetres(drawing.size)
  block(width: width, height: height, breakable: false, {
    set align(top + left)
    if drawing.art != none { place(image(drawing.art, width: width, height: height, fit: "cover")) }
    for shape in drawing.shapes {
      let fill = if shape.colour != "" and drawing.art == none { pale(rgb(shape.colour)) }
      let pen = if shape.weight > 0 {
        (paint: if shape.weight > 0.3 { black } else { luma(130) }, thickness: shape.weight * 1mm, cap: "round", join: "round")
      } else if fill != none { 0.2mm + fill }
      let (first, ..rest) = shape.points.map(millimetres)
      place(curve(
        fill: if rest.len() > 1 { fill }, stroke: pen,
        curve.move(first), ..rest.map(curve.line), ..if rest.len() > 1 { (curve.close(mode: "straight"),) },
      ))
    }
    drawing.labels.map(board-label).join()
  })
}

// In equal parts that fit the paper. Each shows the line to trim along, and where it belongs.
#let board-pages(drawing, paper, margin) = {
  let rim = 1mm
  let size = millimetres(drawing.size).map(side => side + 2 * rim)
  let room = paper.map(side => side - 2 * margin)
  let counts = size.zip(room).map(((side, most)) => calc.ceil(side / most))
  let (across, down) = counts
  let (width, height) = size.zip(counts).map(((side, count)) => side / count)
  let whole = board(drawing)
  range(across * down).map(n => {
    let (column, row) = (calc.rem(n, across), calc.quo(n, across))
    let part = block(width: width, height: height, clip: true, place(top + left, dx: rim - column * width, dy: rim - row * height, whole))
    place(center + horizon, part)
    if across * down > 1 {
      place(center + horizon, rect(width: width, height: height, stroke: (paint: grey, thickness: 0.15mm, dash: "dashed")))
      let key = range(across * down).map(other => rect(width: 1.6mm, height: 1.6mm, stroke: 0.1mm, fill: if other == n { black }))
      place(dx: (paper.at(0) - width) / 2, dy: (paper.at(1) + height) / 2 + 1.5mm, grid(columns: across, ..key))
    }
  })
}

// In two columns only if one would take a second page, and a little smaller if that then saves one.
#let rules-page(summary, width, height) = context {
  set par(leading: 0.6em, spacing: 0.95em)
  let topics(column, size) = text(size, for topic in summary.topics {
    block(width: 100%, above: 6.5mm, below: 3mm, inset: (bottom: 1.8mm), stroke: (bottom: 0.3mm + black), sticky: true, {
      text(1.2em, heavy(set-lines(topic.heading, column)))
    })
    for (term, said) in topic.entries {
      let words = said.sum(default: ())
      if term == () and words.len() > 1 and words.first().first().text == "•" {
        block(above: 0.7em, grid(columns: (4mm, 1fr), [•], set-lines((words.slice(1),), column - 4mm)))
      } else {
        par(hanging-indent: if term == () { 0mm } else { 4mm }, {
          if term != () { heavy(set-lines(term, column - 4mm)); h(0.6em, weak: true) }
          set-lines(said, column - 4mm, between: " ")
        })
      }
    }
  })
  let head = {
    block(below: 4mm, headline(summary.title, width, 28pt))
    block(below: 7mm, text(10pt, fill: grey, set-lines(summary.subtitle, width, between: [ #sym.dot.c ])))
  }
  let single = head + topics(width, 11pt)
  if height-of(single, width) <= height { return single }
  let column = (width - 9mm) / 2
  let room = 2 * (height - height-of(head, width) - 20mm)
  let size = (10pt, 9.5pt, 9pt).find(size => height-of(topics(column, size), column) <= room)
  head + columns(2, gutter: 9mm, topics(column, if size == none { 10pt } else { size }))
}
