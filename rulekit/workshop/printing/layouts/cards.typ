// The built-in layouts. `card` is a Front of designs.py, and `u` is a millimetre on a poker card.
// Each layout gives its drawing, the size of its text, and whether all of it fits.

#import "words.typ": *

#let smallest = 4pt
#let usual(u) = calc.max(7pt, calc.min(u * 3.7, 14pt))
#let cover(file, width, height) = image(file, width: width, height: height, fit: "cover")
#let emblem(file, side) = image(file, width: side, height: side, fit: "contain")
#let spaced(gap, ..parts) = stack(spacing: gap, ..parts.pos().filter(part => part != none))

#let badge(card, side, ink) = box(
  width: side, height: side, radius: side / 2, fill: white, stroke: side / 22 + ink,
  align(center + horizon, {
    let words = text(side * 0.62, fill: black, heavy(set-lines(card.corner, 1000cm)))
    let size = measure(words)
    scale(calc.min(1, side * 0.74 / calc.max(size.width, size.height)) * 100%, reflow: true, box(width: size.width + 0.1pt, words))
  }),
)

#let title(card, width, u, k, ink) = {
  let corner = if card.corner != () { 9.5 * u } else { 0mm }
  let room = width - corner - if card.corner != () { 1.5 * u } else { 0mm }
  let size = usual(u) * calc.max(k, 0.7)
  let small = calc.max(size * 0.7, calc.min(size, 5.5pt))
  let under = if card.type != () or card.group != () {
    text(small, {
      set-lines(card.type, room)
      h(1fr)
      if card.group != () { [ ]; heavy(set-lines(card.group, room)) }
    })
  }
  let words = spaced(1.5 * u, headline(card.name, room, size * 1.22, least: 0.8, unbroken: true), under)
  if card.corner == () { return words }
  grid(columns: (room, 1fr), align: (horizon, right + horizon), words, badge(card, corner, dark(ink)))
}

#let boxes(card, width, u, k) = if card.boxes != () {
  let count = card.boxes.len()
  let is-labelled = card.boxes.any(label => label != ())
  let across = calc.ceil(count / calc.ceil(count / calc.max(if is-labelled { 4 } else { 5 }, calc.sqrt(count))))
  let gap = 1.1 * u
  let side = calc.min((width + gap) / across - gap, if is-labelled { 13 * u } else { 9 * u })
  let tall = calc.min(side, 10 * u) * k
  let one(label) = box(
    width: if is-labelled { side } else { tall }, height: tall, radius: u, fill: white, stroke: 0.3 * u + grey, clip: true,
    inset: 0.6 * u, align(center + horizon, text(fill: grey, headline(label, side - 1.4 * u, 2.1 * u * k, least: 0.5))),
  )
  spaced(gap, ..card.boxes.chunks(across).map(row => align(center, box(stack(dir: ltr, spacing: gap, ..row.map(one))))))
}

#let spelt(line) = line.map(word => word.map(run => if run.icon == none { run.text } else { "@" }).join()).join(" ")
#let divider = regex("^([-\u{2013}\u{2014}\u{2500}_]{3,}|<hr ?/?>)$")
// Such as "$2" or "3 VP", which is printed large when it is all that a card says.
#let amount = regex("^\\D?\\d{1,3}( ?\\S{1,3})?$")

#let rules(card, width, u, k) = {
  let size = usual(u) * k
  let is-list = card.text.any(line => line.first().first().text == "\u{2022}")
  let is-terse = card.text.len() == 1 and spelt(card.text.first()).match(amount) != none
  // Long texts fill their lines, which also spares measuring them at every size that is tried.
  let centred(body) = if k > 0.99 { balanced(align(center, body), width) } else { align(center, body) }
  let set-text(line) = {
    if spelt(line).match(divider) != none { return align(center, rect(width: width * 0.7, height: 0.2 * u, fill: grey)) }
    let words = text(size * if is-terse { 2.6 } else { 1 }, set-line(line, width * 0.9))
    if is-list { align(start, par(hanging-indent: 0.6em, words)) } else { centred(words) }
  }
  set par(leading: 0.5em)
  spaced(
    size * 1.15,
    if card.text != () { spaced(size * if is-list { 0.65 } else { 0.95 }, ..card.text.map(set-text)) },
    boxes(card, width, u, k),
    if card.flavor != () { centred(text(size * 0.76, style: "italic", fill: grey, set-lines(card.flavor, width * 0.9))) },
  )
}

#let footer(card, width, u, k) = if card.footer != () {
  set par(leading: 0.45em)
  text(calc.max(usual(u) * 0.68, 5.5pt) * calc.max(k, 0.7), set-lines(card.footer, width))
}

#let has-rules(card) = card.text != () or card.flavor != () or card.boxes != ()

// A frame on white, with a window for the art. Without `inked`, only outlines and no window.
#let framed(card, size, u, bleed, inked: true) = {
  let ink = rgb(card.colour)
  let (edge, pad) = (calc.max(2.8 * u, 2.2mm), 2.6 * u)
  let (width, height) = size.map(side => side - 2 * edge)
  let inner = width - 2 * pad
  let head(k) = block(
    width: width, inset: (x: pad, y: if card.corner == () { 2.4 * u } else { 1.5 * u }),
    fill: if inked { ink }, stroke: if not inked { (bottom: 0.3 * u + dark(ink)) },
    text(fill: if inked { on(ink) } else { black }, title(card, inner, u, k, ink)),
  )
  let body(k) = if has-rules(card) { block(width: width, inset: (x: pad, y: 3 * u * k), rules(card, inner, u, k)) }
  let foot(k) = if card.footer != () {
    block(width: width, inset: (x: pad, y: 1.8 * u), stroke: (top: 0.2 * u + dark(ink)), footer(card, inner, u, k))
  }
  let has-art = inked and card.art != none
  let needed(k) = (head, body, foot).map(part => height-of(part(k), width)).sum()
  let least-window(k) = if has-art { height * 0.34 * k * k } else { 0mm }
  let (k, fits) = fitted(k => needed(k) + least-window(k), height, smallest / usual(u))
  let spare = calc.max(0mm, height - needed(k))
  let has-icon = inked and card.icon != none and spare > 12 * u
  let window = if not has-rules(card) { spare } else if has-art { calc.min(spare, height * 0.46) } else if has-icon {
    calc.min(spare, height * 0.3)
  } else { 0mm }
  let view = block(width: width, height: window, fill: if inked { pale(ink) }, clip: true, align(center + horizon, {
    if has-art { cover(card.art, width, window) } else if not has-rules(card) {
      let large(k) = block(width: inner, spaced(
        5 * u * k,
        if has-icon { emblem(card.icon, 29 * u * k) },
        text(fill: dark(ink), headline(card.name, inner, 7 * u * k)),
      ))
      large(fitted(k => height-of(large(k), inner), window - 6 * u, 0.2).first())
    } else if has-icon { emblem(card.icon, window * 0.7) }
  }))
  let middle = if has-rules(card) {
    block(height: height-of(body(k), width) + spare - window, align(horizon, body(k)))
  }
  let frame = block(width: width, height: height, radius: 2.6 * u, clip: true, {
    place(block(height: 1000cm, spaced(0mm, head(k), view, middle, foot(k))))
  })
  let drawing = {
    place(dx: edge, dy: edge, frame)
    place(dx: edge, dy: edge, rect(width: width, height: height, radius: 2.6 * u, stroke: 0.5 * u + if inked and not is-pale(ink) { ink } else { dark(ink) }))
  }
  (drawing, usual(u) * k, fits)
}

// The art fills the card, and the words lie on panels over it.
#let picture(card, size, u, bleed) = {
  let ink = rgb(card.colour)
  let (edge, pad) = (calc.max(3.4 * u, 3.2mm), 2.4 * u)
  let (width, height) = size.map(side => side - 2 * edge)
  let inner = width - 2 * pad
  let panel = block.with(width: width, inset: (x: pad, y: 2.2 * u), radius: 2 * u)
  let head(k) = panel(fill: ink.transparentize(6%), stroke: 0.25 * u + white, text(fill: on(ink), title(card, inner, u, k, ink)))
  let body(k) = if has-rules(card) or card.footer != () {
    let parts = spaced(2.6 * u, if has-rules(card) { rules(card, inner, u, k) }, footer(card, inner, u, k))
    panel(fill: white.transparentize(8%), inset: (x: pad, y: 2.8 * u), parts)
  }
  let needed(k) = height-of(head(k), width) + height-of(body(k), width)
  let (k, fits) = fitted(k => needed(k) + height * 0.3 * k * k, height, smallest / usual(u))
  let (whole-width, whole-height) = size.map(side => side + 2 * bleed)
  let spare = calc.max(0mm, height - needed(k))
  let drawing = {
    place(dx: -bleed, dy: -bleed, block(width: whole-width, height: whole-height, fill: ink.lighten(55%), {
      if card.art != none { cover(card.art, whole-width, whole-height) }
    }))
    let view = block(width: width, height: spare, if card.art == none and card.icon != none {
      align(center + horizon, emblem(card.icon, calc.min(spare, width) * 0.7))
    })
    place(dx: edge, dy: edge, block(width: width, height: height + u, clip: true, {
      place(block(height: 1000cm, spaced(0mm, head(k), view, body(k))))
    }))
  }
  (drawing, usual(u) * k, fits)
}

// An index in two corners, to be read in a fanned hand. A type of one sign, such as a suit, serves as its icon.
#let playing(card, size, u, bleed) = {
  let ink = rgb(card.colour)
  let (width, height) = size
  let (edge, column) = (calc.max(4 * u, 3.4mm), 10 * u)
  let is-sign = card.type.flatten().map(run => run.text.clusters().len()).sum(default: 0) == 1
  let sign(side) = if card.icon != none { emblem(card.icon, side) } else if is-sign {
    text(side * 1.1, fill: dark(ink), top-edge: "bounds", bottom-edge: "bounds", set-lines(card.type, 1000cm))
  }
  let index = block(width: column, align(center, spaced(
    1.6 * u,
    text(fill: dark(ink), headline(if card.corner == () { card.name } else { card.corner }, column, 9 * u, least: 0.2)),
    sign(7 * u),
  )))
  let inner = width - 2 * edge - if has-rules(card) { 6 * u } else { column }
  let room = height - 2 * (edge + height-of(index, column)) - 5 * u
  let middle(k) = align(center, spaced(
    3.5 * u * k,
    if card.art != none { image(card.art, width: inner, height: room * 0.6 * k, fit: "contain") } else if card.icon != none or is-sign {
      sign(if has-rules(card) { 14 * u } else { 30 * u } * k)
    } else if card.corner != () {
      block(fill: ink, radius: 4 * u, width: 30 * u * k, height: 30 * u * k, align(horizon, {
        text(fill: on(ink), headline(card.corner, 26 * u * k, 24 * u * k, least: 0.1))
      }))
    },
    if not is-sign or has-rules(card) { text(fill: dark(ink), headline(card.name, inner, usual(u) * 1.15 * k)) },
    if has-rules(card) { rules(card, inner, u, k) },
    footer(card, inner, u, k),
  ))
  let (k, fits) = fitted(k => height-of(middle(k), inner), room, smallest / usual(u))
  let drawing = {
    place(dx: edge, dy: edge + u, index)
    place(bottom + right, dx: -edge, dy: -edge - u, rotate(180deg, index))
    place(center + horizon, block(width: inner, height: room + u, clip: true, align(horizon, middle(k))))
  }
  (drawing, usual(u) * k, fits)
}

// A small piece or a tile, with all that it says in the middle.
#let token(card, size, u, bleed) = {
  let ink = rgb(card.colour)
  let edge = calc.max(2 * u, 1.2mm)
  let (width, height) = size.map(side => side - 2 * edge)
  let (inner, room) = (width - 5 * u, height - 5 * u)
  let base = calc.max(6.5pt, calc.min(6.5 * u, 14pt))
  let middle(k) = align(center, spaced(
    2.8 * u * k,
    if card.art != none { image(card.art, width: inner, height: room * 0.5 * k * k, fit: "contain") } else if card.icon != none {
      emblem(card.icon, room * 0.42 * k * k)
    },
    headline(card.name, inner, base * 1.15 * k, least: 0.8, unbroken: true),
    if card.corner != () { badge(card, 14 * u * k, dark(ink)) },
    if has-rules(card) { rules(card, inner, u, k * base / usual(u)) },
    if card.footer != () {
      let widest = measure(text(base, set-lines(card.footer, 1000cm))).width + 0.1pt
      text(base * calc.min(0.9 * k, calc.max(0.7 * k, inner / widest)), par(leading: 0.5em, set-lines(card.footer, inner)))
    },
  ))
  let (k, fits) = fitted(k => height-of(middle(k), inner), room, smallest / base)
  let drawing = place(dx: edge, dy: edge, block(
    width: width, height: height, radius: 7 * u, fill: pale(ink), stroke: 1.2 * u + dark(ink), clip: true,
    align(center + horizon, block(width: inner, middle(k))),
  ))
  (drawing, base * k, fits)
}

// It runs to its cut edges, so that it meets the next. A band joins the sides that show the same thing.
#let tile(card, size, u, bleed) = {
  let (width, height) = size
  let middle = (width / 2, height / 2)
  let ends = ((width / 2, 0mm), (width, height / 2), (width / 2, height), (0mm, height / 2))
  let beyond = ((width / 2, -bleed), (width + bleed, height / 2), (width / 2, height + bleed), (-bleed, height / 2))
  let shown = card.edges.enumerate().filter(((_, edge)) => edge.first() != "")
  let band(side) = {
    let edge = card.edges.at(side)
    let (ink, others) = (rgb(edge.first()), shown.filter(((n, other)) => n != side and other == edge))
    let route = if others.len() == 1 {
      let other = others.first().first()
      (curve.quad(middle, ends.at(other)), curve.line(beyond.at(other)))
    } else { (curve.line(middle),) }
    place(curve(stroke: (paint: ink, thickness: 11 * u, cap: "round"), curve.move(beyond.at(side)), curve.line(ends.at(side)), ..route))
    if others == () { place(dx: width / 2 - 9 * u, dy: height / 2 - 9 * u, circle(radius: 9 * u, fill: ink)) }
  }
  let name(side) = {
    let (colour, words) = card.edges.at(side)
    let label = box(width: 20 * u, height: 10 * u, align(center + horizon, {
      text(fill: on(rgb(colour)), headline(words, 17 * u, 4.4 * u, least: 0.5))
    }))
    let (x, y) = ends.at(side).zip(((0, 1), (-1, 0), (0, -1), (1, 0)).at(side)).map(((at, step)) => at + step * 10 * u)
    place(dx: x - 10 * u, dy: y - 5 * u, rotate(if calc.even(side) { -90deg } else { 0deg }, label))
  }
  let (inner, base) = (width / 2 - 11 * u, calc.max(6pt, 4.6 * u))
  let words(k) = spaced(
    1.5 * u,
    headline(card.name, inner, base * k),
    if card.corner != () { text(base * k, heavy(set-lines(card.corner, inner))) },
    ..(card.text, card.footer).map(lines => if lines != () { text(base * 0.85 * k, set-lines(lines, inner)) }),
  )
  let (k, fits) = fitted(k => height-of(words(k), inner), height / 2 - 11 * u, smallest / base)
  let drawing = {
    let (whole-width, whole-height) = size.map(side => side + 2 * bleed)
    place(dx: -bleed, dy: -bleed, block(width: whole-width, height: whole-height, fill: pale(rgb(card.colour)), {
      if card.art != none { cover(card.art, whole-width, whole-height) }
    }))
    if card.art == none {
      for (side, _) in shown { band(side) }
      for (side, _) in shown { name(side) }
      if card.icon != none { place(top + right, dx: -4 * u, dy: 4 * u, emblem(card.icon, 16 * u)) }
      place(dx: 4 * u, dy: 4 * u, block(width: inner, words(k)))
    }
  }
  (drawing, base * k, fits)
}

#let layouts = (
  framed: framed, picture: picture, plain: framed.with(inked: false), playing: playing, token: token, tile: tile,
)

#let back(card, size, u, bleed) = {
  let (whole-width, whole-height) = size.map(side => side + 2 * bleed)
  if card.art != none { return place(dx: -bleed, dy: -bleed, cover(card.art, whole-width, whole-height)) }
  let ink = rgb(card.colour)
  let edge = calc.max(2.8 * u, 1.2mm)
  let (width, height) = size.map(side => side - 2 * edge)
  let inner = width - 12 * u
  let middle(k) = align(center, text(fill: on(ink), spaced(
    5 * u * k,
    if card.icon != none { box(fill: white, radius: 50%, inset: 4.5 * u * k, emblem(card.icon, 19 * u * k)) },
    headline(card.title, inner, 7.5 * u * k),
    if card.caption != () { text(4.2 * u * k, set-lines(card.caption, inner)) },
  )))
  let (k, _) = fitted(k => height-of(middle(k), inner), height - 10 * u, 0.15)
  place(dx: edge, dy: edge, block(width: width, height: height, radius: 2.6 * u, fill: ink, inset: 2.2 * u, clip: true, {
    block(width: 100%, height: 100%, radius: 1.4 * u, stroke: 0.35 * u + on(ink), {
      align(center + horizon, block(width: inner, middle(k)))
    })
  }))
}

// A front or a back, with its bleed around it. A front leaves word of how its text fitted.
#let side(card, index, bleed) = context {
  let size = card.size.map(each => each * 1mm)
  let u = calc.min(..size) / 63.5
  block(width: size.at(0) + 2 * bleed, height: size.at(1) + 2 * bleed, inset: bleed, clip: true, {
    set align(start + top)
    if card.sort == "Back" { back(card, size, u, bleed) } else {
      let (drawing, text-size, fits) = layouts.at(card.layout)(card, size, u, bleed)
      drawing
      [#metadata((index, text-size.pt(), fits)) <fit>]
    }
  })
}
