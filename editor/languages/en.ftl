### The editor's English is in the code. Only what needs a plural form is here.

# {count} pieces
count-pieces = { $count ->
    [one] { $count } piece
   *[other] { $count } pieces
}

# {count} corners
count-corners = { $count ->
    [one] { $count } corner
   *[other] { $count } corners
}

# {length} points
length-points = { $length ->
    [one] { $length } point
   *[other] { $length } points
}

# {count} players
count-players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}

# {count} tiles
count-tiles = { $count ->
    [one] { $count } tile
   *[other] { $count } tiles
}

# Select {count} pieces
select-count-pieces = { $count ->
    [one] Select { $count } piece
   *[other] Select { $count } pieces
}

# {count} other levels unsaved
count-other-levels-unsaved = { $count ->
    [one] { $count } other level unsaved
   *[other] { $count } other levels unsaved
}

# {count} pieces, {selected} selected
count-pieces-selected-selected = { $count ->
    [one] { $count } piece, { $selected } selected
   *[other] { $count } pieces, { $selected } selected
}

# {words} of {count} pieces
words-of-count-pieces = { $count ->
    [one] { $words } of { $count } piece
   *[other] { $words } of { $count } pieces
}

# {count} levels, {size}, in
count-levels-size-in = { $count ->
    [one] { $count } level, { $size }, in
   *[other] { $count } levels, { $size }, in
}

# It has your edits to {count} levels, which are not yet saved here.
it-has-your-edits-to-count-levels-which-3e5b = { $count ->
    [one] It has your edits to { $count } level, which are not yet saved here.
   *[other] It has your edits to { $count } levels, which are not yet saved here.
}

# with {count} players at {skill} skill
with-count-players-at-skill-skill = { $count ->
    [one] alone at { $skill } skill
   *[other] with { $count } players at { $skill } skill
}

# with {count} players at {skill} skill in loop {number}
with-count-players-at-skill-skill-in-loop-8d50 = { $count ->
    [one] alone at { $skill } skill in loop { $number }
   *[other] with { $count } players at { $skill } skill in loop { $number }
}

# The bots have set par to {points} points.
the-bots-have-set-par-to-points-points = { $points ->
    [one] The bots have set par to { $points } point.
   *[other] The bots have set par to { $points } points.
}
