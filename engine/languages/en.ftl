### English is in the code. Only what needs a plural form is here.

language-name = English

# {count} players
count-players = { $count ->
    [one] 1 player
   *[other] { $count } players
}

# {count} lives
count-lives = { $count ->
    [one] 1 life
   *[other] { $count } lives
}

# {count} arenas
count-arenas = { $count ->
    [one] 1 arena
   *[other] { $count } arenas
}

# {count} days
count-days = { $count ->
    [one] 1 day
   *[other] { $count } days
}

# {count} days in a row
count-days-in-a-row = { $count ->
    [one] Day 1 of a streak
   *[other] { $count } days in a row
}

# Longest: {count} days
longest-count-days = Longest: { $count ->
    [one] 1 day
   *[other] { $count } days
}

# Your best of {count} tries
your-best-of-count-tries = { $count ->
    [one] Your first try
   *[other] Your best of { $count } tries
}

# Play with {count} players
play-with-count-players = Play with { count-players }

# This game had {count} players.
this-game-had-count-players = This game had { count-players }.

# This game had {count} players. Everyone is here.
this-game-had-count-players-everyone-is-here = This game had { count-players }. Everyone is here.

# This game had {count} players. Each of them joins again.
this-game-had-count-players-each-of-them-8833 = This game had { count-players }. Each of them joins again.

# This game had {count} players. Waiting for {missing} more.
this-game-had-count-players-waiting-for-missing-9c35 = This game had { count-players }. Waiting for { $missing } more.

# This level began with {count} players. The change applies from the next.
this-level-began-with-count-players-the-change-59eb = This level began with { count-players }. The change applies from the next.
