"""English. `sentences.py` explains the formats."""

SENTENCES = {
    # Cards, seats and lists
    "card.rock": "R{rank}",
    "card.scissors": "S{rank}",
    "card.paper": "P{rank}",
    "card-name": "{suit:@suit} {rank}",
    "suit.rock": "rock",
    "suit.scissors": "scissors",
    "suit.paper": "paper",
    "seat": "seat {number}",
    "Seat": "Seat {number}",
    "seat-name": "{seat:Seat}",
    "join.list": " ",
    "join.comma": ", ",
    "join.or": " or ",
    "join.and": " and ",
    "join.sentences": " ",
    # The clauses. A key that goes on past the ID is for a reading other than the default
    "cards.deck": (
        "The deck has three suits, rock, scissors and paper, each ranked 1 to 12. As in the hand "
        "game, rock beats scissors, scissors beats paper and paper beats rock."
    ),
    "cards.bombs": "Every 3, 6 and 9 is a bomb, which makes nine bombs.",
    "deal.players": (
        "Three or four play. Their seats are numbered from 0 in the order of play, and seat 0 "
        "comes after the last."
    ),
    "deal.hands": (
        "The whole deck is dealt out evenly: 12 cards each for three seats, 9 each for four."
    ),
    "pass.exchange": (
        "Once the cards are dealt, every seat picks one card for the next seat and another for "
        "the previous seat, just once. The cards change hands only when all have picked."
    ),
    "pass.exchange/none": "No cards are passed: each seat plays the hand that it is dealt.",
    "lead.first": (
        "Once the cards are passed, janken or any other draw decides who leads first. If the "
        "reading in use names that seat, it must lead."
    ),
    "lead.first/draw": (
        "Once the cards are dealt, janken or any other draw decides who leads first."
    ),
    "lead.first/rotate": (
        "In deal 1, janken or any other draw decides who leads first. In each later deal it is "
        "the seat after the one that led first last time."
    ),
    "lead.first/last-trick": (
        "In deal 1, janken or any other draw decides who leads first. In each later deal it is "
        "whoever won the last trick of the deal before."
    ),
    "turn.own-move": "Nobody moves for another seat, and spectators don't move at all.",
    "turn.phase": "Each kind of move is made in its own phase, and none after the match is over.",
    "turn.stale": "A move counts only for the decision that the player was looking at.",
    "turn.order": "Starting with the leader, the seats play one card each, in order.",
    "play.from-hand": "You can play or pass only a card that is in your hand.",
    "play.follow-suit": (
        "If you hold the suit that was led you must play it, even when only a bomb will do, and "
        "the break doesn't change that. If you hold none, you may play any card."
    ),
    "play.follow-suit/narrowed": (
        "If you hold the suit that was led you must play it, even when only a bomb will do, and "
        "the break doesn't change that. If you hold none, you may play another suit, within the "
        "rule on bombs."
    ),
    "play.no-bomb-lead": "Until the break, you may lead a bomb only if you hold nothing else.",
    "play.no-bomb-follow": (
        "Until the break, you may follow with a bomb only if you have no safe card of that suit."
    ),
    "play.void-bomb": (
        "If you can't follow suit, playing a bomb is your own choice, even before the break."
    ),
    "play.void-bomb/last-resort": (
        "If you can't follow suit before the break, you may play a bomb only if you hold nothing "
        "else."
    ),
    "play.void-bomb/forced": (
        "If you can't follow suit before the break, you must play a bomb if you hold one."
    ),
    "break.trigger/bomb": "The break is the deal's first bomb.",
    "break.trigger/void": (
        "The break is the deal's first card that is a bomb or fails to follow suit."
    ),
    "break.trigger/immediate": (
        "It lifts the limits on bombs for everyone, from the very next card until the deal ends."
    ),
    "break.trigger/next-trick": (
        "It lifts the limits on bombs for everyone, from the next trick until the deal ends. The "
        "rest of its own trick is played as before the break."
    ),
    "trick.one-suit": "A trick of one suit goes to its highest card.",
    "trick.two-suits": (
        "A trick of two suits goes to the highest card of the stronger suit, led or not."
    ),
    "trick.three-suits": "A trick with all three suits goes to its lowest card, of whatever suit.",
    "trick.tie": (
        "If several cards share the lowest rank in a trick of three suits, the earliest wins."
    ),
    "trick.winner-leads": (
        "Whoever wins a trick keeps it face down and leads to the next, until no cards are left."
    ),
    "score.cards": "A bomb that you take costs 4 points. Any other card that you take earns 1.",
    "match.length": "A match has three deals with three seats, and four deals with four.",
    "match.length/fixed": "This match has {deals} deal{deals:s}.",
    "match.winner": "The match goes to the highest total, and to all who are level with it.",
    # Why a move is refused
    "refusal.own-move": "That move isn't yours to make.",
    "refusal.phase": "That move can't be made now: {phase:@now}.",
    "now.dealing": "the cards have yet to be dealt",
    "now.passing": "the seats are passing cards",
    "now.choosing-leader": "the first leader has yet to be chosen",
    "now.playing": "tricks are being played",
    "now.scoring": "the deal is waiting to be scored",
    "now.finished": "the match is over",
    "refusal.stale": "The game has moved on since you chose that move.",
    "refusal.no-seat": "There is no seat {seat} at this table. Seats are counted from 0.",
    "refusal.leader": "{seat:Seat} must lead first in this deal.",
    "refusal.turn": "It is {seat:seat}'s turn.",
    "refusal.passed": "You have already picked your cards to pass.",
    "refusal.same-card": "You can't pass {card} to both sides. Pick two different cards.",
    "refusal.not-held": "You don't hold {card}.",
    "refusal.follow": "You hold {suit:@suit}, so you must play {allowed:or}.",
    "refusal.bomb-lead": (
        "{card} is a bomb and the break hasn't come, so you must lead {allowed:or}."
    ),
    "refusal.bomb-follow": (
        "{card} is a bomb and the break hasn't come, so you must follow with {allowed:or}."
    ),
    "refusal.bomb-follow/pending": (
        "{card} is a bomb and bombs are free only from the next trick, so you must follow with "
        "{allowed:or}."
    ),
    "refusal.last-resort": (
        "Under these rules a bomb is a last resort before the break, so you must keep {card} and "
        "play {allowed:or}."
    ),
    "refusal.last-resort/pending": (
        "Bombs are free only from the next trick, and until then a bomb is a last resort, so you "
        "must keep {card} and play {allowed:or}."
    ),
    "refusal.forced": (
        "Under these rules a seat that can't follow before the break must play a bomb, so you "
        "must keep {card} and play {allowed:or}."
    ),
    "refusal.forced/pending": (
        "Bombs are free only from the next trick, and until then a seat that can't follow must "
        "play a bomb, so you must keep {card} and play {allowed:or}."
    ),
    # Why a card can't come from a hand that isn't seen
    "unseen.not-held": "{seat:Seat} can't be holding {card}.",
    "unseen.barred": (
        "{seat:Seat} can't play {card}: however the unseen cards lie, another has to come first."
    ),
    "unseen.revoke": (
        "If {seat:seat} holds {card}, then playing {earlier} earlier was against the rules."
    ),
    # Why a card wins
    "verdict.one-suit": "{card} wins: every card is {suit:@suit}, and it is the highest.",
    "verdict.two-suits": (
        "{card} wins: {suit:@suit} beats {beaten:@suit}, and it is the highest {suit:@suit} card."
    ),
    "verdict.lone-card": (
        "{card} wins: {suit:@suit} beats {beaten:@suit}, and it is the only {suit:@suit} card."
    ),
    "verdict.three-suits": "{card} wins: all three suits were played, and it is the lowest card.",
    "verdict.tie": (
        "{card} wins: all three suits were played, and it ties for lowest with {tied:and} but "
        "came first."
    ),
    # What was typed
    "typed.not-a-card": (
        "{typed} is not a card: write a suit (R, S or P) and a rank (1 to 12), as in S8"
    ),
    "typed.several-cards": "{typed} is {count} cards: use parse_cards for several",
    "typed.one-card": "Type one card, as in S8.",
    "typed.two-cards": "Type two cards, as in R1 P3.",
    "error.at": "line {line}, column {column}: {cause}",
    # What happens
    "event.dealt": "Deal {number} begins.",
    "event.dealt/hand": "Deal {number} begins. Your hand: {hand:list}.",
    "event.passed": (
        "{seat:Seat} passes {to_next} to the next seat and {to_previous} to the previous."
    ),
    "event.passed/named": (
        "{seat:Seat} passes {to_next} to {next:seat} and {to_previous} to {previous:seat}."
    ),
    "event.exchanged": "The passed cards change hands.",
    "event.exchanged/cards": (
        "You get {from_next} from the next seat and {from_previous} from the previous."
    ),
    "event.leader": "{seat:Seat} leads first.",
    "event.played": "{seat:Seat} plays {card}.",
    "event.broke": "Break! {seat:Seat} played {card}, so bombs are free from now on.",
    "event.broke/opening": "The break has come already, so bombs are free.",
    "event.trick": "{seat:Seat} takes trick {number} for {points:points}. {why}",
    "event.scored": "Deal {number} scores {scores:and}.",
    "event.scored/totals": "Deal {number} scores {scores:and}. The totals are {totals:and}.",
    "event.points": "{points:points} for {seat:seat}",
    "event.ended": "The match is over. {winners:and,Seat} wins with {points:points}.",
    "event.ended/shared": (
        "The match is over. The win is shared by {winners:and,seat}, with {points:points} each."
    ),
    # What the table is waiting for
    "status.dealing": "The cards are about to be dealt.",
    "status.choosing-leader": "The first leader is about to be chosen.",
    "status.scoring": "The deal is about to be scored.",
    "status.finished": "The match is over.",
    "status.pass": (
        "Pass two cards: first for {next:seat} (next), then for {previous:seat} (previous)."
    ),
    "status.waiting-to-pass": "Waiting for {seats:and,seat} to pass.",
    "status.first-leader": "{status} {seat:Seat} will lead first.",
    "status.lead": "Your turn: lead a card.",
    "status.play": "Your turn: play a card.",
    # Pictures
    "picture.spectator": "Spectator",
    "picture.view": "{who}, deal {number}: {phase}",
    "picture.view/broken": "{who}, deal {number}: {phase}, broken",
    "picture.led": "led",
    "picture.taken": "{seat:Seat} takes it for {points:points}.",
    # Where a record's fault is
    "error.at/sheet": "row {row}, column {head}: {cause}",
    "record.within": "{place}: {cause}",
    "record.deal": "deal {deal}",
    "record.trick": "deal {deal}, trick {trick}",
    # A record's text
    "record.too-long": "a record may be at most 1 MB (1,000,000 bytes), and this text is longer",
    "record.empty": (
        "the text is empty, but a record needs the line 'deal 1' or a spreadsheet's row of names"
    ),
    "record.no-record": (
        "a record needs the line 'deal 1', or a spreadsheet's row of names with cards or scores "
        "below it, but this text starts with {typed} and shows neither. If that looks garbled, "
        "save the file as UTF-8"
    ),
    "record.workbook": "this is a workbook, not text: save its sheet as CSV, and give that file",
    "record.version": (
        "this release reads format 1, not {typed}: a newer format needs a newer jantrick"
    ),
    "record.above-header": (
        "{typed} is above the line 'jantrick 1': move it below, or start it with # if it is a note"
    ),
    "record.second-header": "{typed} starts a second record, but a file holds only one",
    # One line of notes
    "record.unknown-key": "{typed} doesn't start any line of a record: a note starts with #",
    "record.misspelt-key": "{typed} doesn't start any line of a record: did you mean '{key}'?",
    "record.missing": "{typed} must be followed by {wanted}",
    "record.extra": "{typed} is more than this line takes: a note starts with #",
    "record.not-a": "expected {wanted}, not {typed}",
    "record.not-a-card": (
        "{typed} is not a card: write a suit (R, S or P) and a rank (1 to 12), as in S8"
    ),
    "record.a-number": "a whole number of up to 9 digits",
    "record.a-range": "a number from {low} to {high}",
    "record.a-seat": "a seat number",
    "record.a-name": "a player's name",
    "record.some-names": "3 or 4 names, with commas between them",
    "record.cards": "cards",
    "record.two-cards": "two cards",
    "record.one-of": "{choices:or}",
    # Names
    "record.names-line": "{typed} takes a number: the players' names go on a line 'names:'",
    "record.unknown-name": "{typed} is not a player: the players are {known:and}",
    "record.same-name": "{typed} is the name of two players: give each a name of their own",
    "record.long-name": "{typed} is too long for a name, which may have {most} characters",
    "record.name-count": "there are {count} names, but the rules say 'players: {players}'",
    "record.unwritable-name": (
        "{typed} can't stand in a record: a name has 1 to {most} characters, with no comma, colon, "
        "= or # and no space at either end"
    ),
    # The order of lines
    "record.repeated": "{typed} was already given on line {line}",
    "record.late-rule": "{typed} is a rule of the whole match: move it above the first deal",
    "record.late-line": "{typed} is about the whole match: move it above the first deal",
    "record.no-deal": "{typed} needs the line 'deal 1' or 'position' above it",
    "record.order": (
        "{typed} can't follow line {line}: a deal goes hand, pass, leader, trick, score"
    ),
    "record.deal-number": "the next deal is number {number}, not {typed}",
    "record.trick-number": "the next trick is number {number}, not {typed}",
    "record.late-position": "{typed} can only stand in place of 'deal 1'",
    "record.no-position": "{typed} belongs to a position: a deal always starts unbroken",
    "record.after-total": "{typed} comes after the totals, which must be last",
    # A spreadsheet
    "record.quotes": (
        "this row has a quote that isn't closed, text after a closing one, or a cell too long to "
        "read"
    ),
    "record.large-sheet": (
        "a spreadsheet may have at most {rows:,} filled rows, of {cells} filled cells each"
    ),
    "record.no-rows": "no cards or scores stand below these heads",
    "record.no-head": "this column has cards or scores, but no name at its head",
    "record.same-head": "{typed} says what an earlier column's head does: keep one of them",
    "record.player-columns": (
        "a spreadsheet needs columns for 3 or 4 players, but cards or scores stand under "
        "{found:and}. Head a column 'Notes' if it is no player's"
    ),
    "record.player-or-notes": (
        "{typed} may be a player or a column of notes: fill in its cards or scores, or head it "
        "'Notes'"
    ),
    "record.player-or-deals": (
        "{typed} may be a player or the deals' numbers: head it 'Deal', or add a column with that "
        "head"
    ),
    "record.no-names": "{typed} looks like a score, but a row of names must stand above the scores",
    "record.deal-or-total": (
        "this row repeats the one deal above, so it may be the totals or a second deal: start it "
        "with 'Total', or give it a number in a column headed 'Deal'"
    ),
    "record.one-cell": (
        "{typed} looks like a whole row in one cell: part it as the heads are parted, or move it "
        "under a head 'Notes'"
    ),
    "record.sideways": (
        "{typed} looks like a deal, but each player needs a column, and each deal a row"
    ),
    "record.no-leader-column": (
        "the cards stand by seat, so a column headed 'Leader' must say who leads first in each deal"
    ),
    "record.blank-leader": "this row starts a deal, so it needs the name of its leader",
    "record.blank-card": (
        "{seat:seat}'s card is missing: only the last row may stop short, after those who have "
        "played"
    ),
    "record.blank-score": (
        "this score is blank, which could mean 0 or the same as above: write it out"
    ),
    "record.trick-leader": "{seat:seat} won the trick before, and so leads this one, not {typed}",
    "record.trick-winner": "{seat:seat} wins this trick with {card}, not {typed}",
    "record.deal-winner": "{seat:seat} has this deal's highest score, not {typed}",
    # The match that a record tells of
    "record.position-rule": "a position is one deal without passing, which contradicts {typed}",
    "record.too-many-deals": (
        "{typed} comes after the end of the match: a longer one needs a rule such as 'deals: "
        "{deals}', up to 100, and can't start from a position"
    ),
    "record.no-such-seat": (
        "there is no seat {typed} among {players} players [{clause}]. The usual causes are seats "
        "counted from 1 (they count from 0) and a trick written in seat order (write it in the "
        "order played)."
    ),
    "record.twice": "{typed} is already on line {line}, but the deck has one of each card",
    "record.twice/sheet": "{typed} is already in row {line}, but the deck has one of each card",
    "record.hand-missing": (
        "{typed} has no hand for {seat:seat}. Seats count from 0, and the rules say 'players: "
        "{players}'"
    ),
    "record.hand-missing/named": (
        "{typed} has no hand for {seat:seat}. A deal with pass lines needs every hand"
    ),
    "record.hand-size": (
        "{typed} needs {size} cards, not {count} [{clause}]. The rules say 'players: {players}'"
    ),
    "record.pass-without-hands": (
        "{typed} needs the hands as dealt: add the hand lines, or leave out every pass line"
    ),
    "record.pass-unwanted": "{typed} has no place in a match without passing",
    "record.pass-missing": (
        "{typed} comes before {seat:seat} has passed: write every pass of the match, or leave them "
        "all out with no 'passing: true'"
    ),
    "record.no-leader": "{typed} needs a line such as 'leader: 0' above it",
    "record.trick-size": (
        "{typed} needs {players} cards, not {count}: the rules say 'players: {players}', and only "
        "a record's last line may stop short"
    ),
    "record.too-many-tricks": "{typed} comes after the last trick of the deal",
    "record.unfinished": (
        "{typed} comes too soon: {count} of this deal's {size} tricks have been played"
    ),
    "record.needs-hands": (
        "{typed} has no hand lines, so it needs all its tricks and its score line. To judge a last "
        "deal as it stands, use verify.fits or 'jantrick check'"
    ),
    "record.only-score": (
        "{typed} has no tricks to play through. To add up scores alone, use verify.judge_record or "
        "'jantrick check'"
    ),
    "record.seat-order": (
        "the record is legal if its tricks are written by seat: add the line 'order: seats' above "
        "the first deal. Read in the order played, it stops making sense here (to insist on that, "
        "add 'order: played')"
    ),
    # A record's scores
    "record.score": (
        "the tricks score {scores:list}, not {typed}. The usual causes are seats counted from 1 "
        "(they count from 0) and a trick written in seat order (write it in the order played)."
    ),
    "record.score/named": (
        "the tricks score {scores:list}, not {typed}. The usual causes are a wrong leader, names "
        "out of playing order, and tricks written by seat without the line 'order: seats'."
    ),
    "record.score/sheet": "the tricks score {scores:list}, not {written:list}",
    "record.usual-score": (
        "{typed} is the usual score, but under the house rules the tricks score {scores:list}: "
        "leave the scores out to have them worked out afresh"
    ),
    "record.score-sum": (
        "{written:list} add up to {sum}, not {total}, so there is a slip in adding: the tricks "
        "score {scores:list}"
    ),
    "record.sum": (
        "{typed} add up to {sum}, but a deal's own scores always add up to {total}, so there is a "
        "slip in adding"
    ),
    "record.impossible-score": (
        "no way of sharing out the tricks and bombs scores {typed}, so there is a slip in counting"
    ),
    "record.score-count": (
        "{typed} needs {players} scores, not {count}: the rules say 'players: {players}'"
    ),
    "record.total": (
        "the deals add up to {scores:list}, not {written:list}, so there is a slip in adding"
    ),
    # A record's moves that the rules refuse
    "record.pass": "{seat:seat} can't pass {typed} [{clause}]. {why}",
    "record.leader": "seat {typed} can't lead first [{clause}]. {why}",
    "record.leader/named": "{typed} can't lead first [{clause}]. {why}",
    "record.play": "{seat:seat} can't play {typed} [{clause}]. {why}",
    "record.not-held": (
        "{seat:seat} can't play {typed} [{clause}]. {why} The usual causes are seats counted from "
        "1 (they count from 0) and a trick written in seat order (write it in the order played)."
    ),
    "record.not-held/named": (
        "{seat:seat} can't play {typed} [{clause}]. {why} The usual causes are a wrong leader, "
        "names out of playing order, and tricks written by seat without the line 'order: seats'."
    ),
    "record.later-card": (
        "{seat:seat} can't play {typed} [{clause}]: it still held {held:list}, which it played "
        "later"
    ),
    "record.later-card/named": (
        "{seat:seat} can't play {typed} [{clause}]: {seat:seat} still held {card}, and played it "
        "in trick {later}"
    ),
    "record.by-counting": (
        "{seat:seat} can't play {typed} [{clause}]: however the unseen cards lie, this card or an "
        "earlier one breaks the rules"
    ),
    "record.own-reading": "{seat:seat} can't play {typed}: the reading's own `legal` forbids it",
    # The report on a record: its verdict
    "report.legal": "Legal under {reading}.",
    "report.legal/so-far": "Legal under {reading}, as far as the cards show.",
    "report.not-legal": "Not legal under {reading}.",
    "report.only-scores": (
        "The scores are possible. No cards are written, so the play can't be checked."
    ),
    "report.only-scores/house": (
        "No cards are written, so the play can't be checked under the house rules."
    ),
    "report.seat-order": (
        "This is legal if the tricks are written by seat: if so, add the line 'order: seats'."
    ),
    "report.as-played": "Only if they are in the order played does the rest hold, under {reading}:",
    "report.fewer-by-seat": (
        "If the tricks are written by seat, add the line 'order: seats': that leaves {count} "
        "conflict{count:s}."
    ),
    "report.open-ended": (
        "The last deal has no hands or score, so the order within its tricks can't be checked."
    ),
    "report.reading": "the default reading",
    "report.reading/chosen": "{choices}",
    "report.house": "the house rules",
    "report.house/chosen": "the house rules with {choices}",
    # Its scores
    "report.deal": "Deal {number}",
    "report.deal/so-far": "Deal {number} so far",
    "report.total": "Total",
    "report.seat": "{seat:seat}",
    "report.won": "Won by {winners}.",
    # The readings that fit it
    "report.none-fit": "No reading fits.",
    "report.last-to-fail": "The last to fail: {conflict}",
    "report.fitting": "Readings that fit: {count} of 36",
    "report.any": "any {point:@report.point}",
    "report.must-be": "{point:@report.point} must be {values:or}: {places}",
    "report.not-together": "but not {choices}: {place}",
    "report.choice": "{point:@report.point}={value:@report.value}",
    "report.point.break_on": "break_on",
    "report.point.void_bomb": "void_bomb",
    "report.point.break_timing": "break_timing",
    "report.point.first_leader": "first_leader",
    "report.value.bomb": "bomb",
    "report.value.void": "void",
    "report.value.optional": "optional",
    "report.value.last-resort": "last-resort",
    "report.value.forced": "forced",
    "report.value.immediate": "immediate",
    "report.value.next-trick": "next-trick",
    "report.value.draw": "draw",
    "report.value.rotate": "rotate",
    "report.value.last-trick": "last-trick",
    "report.commas": "{first}, {rest}",
    "report.and": "{first} and {rest}",
    "report.with": "{first} with {rest}",
    "report.places": "{first}; {rest}",
    # jantrick check
    "check.stdin": "standard input",
    "check.unreadable": "can't read {file}: {cause}",
    # Claims
    "claim.proved": "Proved: the claim is true of every legal deal with {players} seats.",
    "claim.refuted": "Refuted: the claim is false of this deal.",
    "claim.found": "Found: the claim is true of this deal.",
    "claim.impossible": "Impossible: the claim is true of no legal deal with {players} seats.",
    "claim.unknown": "Unknown: time ran out, which is neither a yes nor a no.",
    "claim.see": "See {places:and}.",
    "claim.trick": "trick {trick}",
    "claim.seat": "{seat:seat}",
    "claim.play": "{seat:seat}'s {card} in trick {trick}",
    "claim.solving": "Solving",
    "claim.sampling": "Playing deals",
    "claim.often-true": (
        "In random play it is true in {count:,} of {deals:,} deal{deals:s} "
        "(95% interval: {low:.2%} to {high:.2%})."
    ),
    "claim.often-false": (
        "In random play it is false in {count:,} of {deals:,} deal{deals:s} "
        "(95% interval: {low:.2%} to {high:.2%})."
    ),
    "claim.timeout": "timeout must be 0 or more seconds",
    "claim.longer": "Give it more time with --timeout.",
    "claim.readings": "{outcome:@claim.outcome} under {count} of {total} readings",
    "claim.outcome.proved": "Proved",
    "claim.outcome.refuted": "Refuted",
    "claim.outcome.found": "Found",
    "claim.outcome.impossible": "Impossible",
    "claim.outcome.unknown": "Unknown",
    "claim.when": "when {choices:and}",
    "claim.choice": "{point} is {value}",
    "claim.one-reading": "To see a deal, choose one reading in place of --all-readings.",
    "claim.all-or-one": "--all-readings tries every reading, so leave out {options:and}",
    # Where a claim is at fault
    "unfit.at": "column {column} of the claim: {problem}",
    "unfit.on-line": "line {line}, column {column} of the claim: {problem}",
    # A claim past a limit
    "unfit.long": "a claim has at most {limit:,} characters. Split it into several",
    "unfit.deep": "a claim nests at most {limit} deep. Write it flatter, or split it into several",
    "unfit.items": "a tuple or a slice must have from 1 to {limit} items",
    "unfit.large": "numbers must stay within {limit:,} of 0. Use smaller ones",
    "unfit.steps": "this expands to over {limit:,} steps. Nest fewer loops",
    "unfit.clauses": (
        "it expands to over {limit:,} clauses and steps. Nest fewer loops, or add up fewer things"
    ),
    # A claim outside the subset
    "unfit.character": "a claim can't have {character}. Write it in plain ASCII, with no escapes",
    "unfit.syntax": "{problem}. Write one Python expression, such as scores[0] == 0",
    "unfit.subset": "a claim can't have this. Use comparisons, 'and', 'or', 'not', 'any' and 'all'",
    "unfit.brackets": "write a tuple, such as (R1, S1), in place of a list or a set",
    "unfit.comprehension": "write a generator, without the square brackets or braces",
    "unfit.generator": (
        "a generator goes straight inside any, all, sum, min or max. To count, write sum"
    ),
    "unfit.operator": (
        "the only arithmetic is +, - and * by a constant. For logic, write 'and', 'or' and 'not'"
    ),
    "unfit.remainder": (
        "the only arithmetic is +, - and * by a constant. "
        "For the seat after s, write seats[s + 1 - players]"
    ),
    "unfit.range": (
        "a claim has no {function}. Write 'for s in seats', or 'for t in tricks[:3]' with t.number"
    ),
    "unfit.literal": "the only literals are ints, True, False and clause IDs",
    "unfit.quoted": "write {constant}, without quotes",
    "unfit.is": "write == or != in place of 'is'",
    "unfit.product": "one side of * must be a constant. Try 'x if condition else 0'",
    "unfit.slice": "a slice takes constants. To choose by the deal, write a generator",
    "unfit.call": "the only functions are {functions:and}. Facts take no ()",
    "unfit.arguments": "{function} takes one argument, as in {function}({example})",
    "unfit.keyword": "the only keyword is default=, once, in min and max",
    "unfit.loop": "write a plain loop over one name, such as 'for t in tricks'",
    "unfit.taken": "{word} is taken. Choose another name",
    # A misspelt word in a claim
    "unfit.name": "{word} is not known here. The nearest is {nearest}",
    "unfit.unbound": (
        "{word} is not known here. Give it a loop, as in all(… for {name} in tricks)"
    ),
    "unfit.clause": "{word} is not a trick's clause. The nearest is {nearest}",
    "unfit.fact.trick": "{word} is not a fact of a trick. The nearest is {nearest}",
    "unfit.fact.play": "{word} is not a fact of a play. The nearest is {nearest}",
    "unfit.fact.card": "{word} is not a fact of a card. The nearest is {nearest}",
    "unfit.function": "{word} is not one of the functions: {functions:and}",
    # A claim that could raise, or mixes its types
    "unfit.not-bool": (
        "it must be True or False, but can be {kind}. Write a comparison, such as bombs[0] > 0"
    ),
    "unfit.not-number": (
        "a number or a bool is needed here, not {kind}. "
        "Write a comparison, or a fact such as c.rank"
    ),
    "unfit.mismatch": "{kinds:and} don't go together. Use two of a kind, as in c.rank == 3",
    "unfit.several": (
        "{kinds:and} don't go together. "
        "Take the cards one by one, as in all(c in hands[0] for c in (R1, S1))"
    ),
    "unfit.order": (
        "{kind} has no order here. Compare numbers, such as c.rank or t.number, or use =="
    ),
    "unfit.dot": "{kind} has no {word}. Write a dot only after one trick, play or card",
    "unfit.no-items": "{kind} has no items. Write a tuple or a set, such as t.cards",
    "unfit.indexed": "{kind} can't be indexed. For a set, write 'in' or a loop",
    "unfit.index": (
        "this index could be {index}. "
        "Write one that is always from 0 to {last}, or loop over a slice"
    ),
    "unfit.step": "a slice's step can't be 0. Leave it out",
    "unfit.empty": "{function} could be given nothing. Write {function}((…), default={example})",
    # The types in a claim
    "kind.bool": "a bool",
    "kind.number": "a number",
    "kind.set": "a set of cards",
    "kind.suit": "a suit",
    "kind.clause": "a clause",
    "kind.card": "a card",
    "kind.trick": "a trick",
    "kind.play": "a play",
    "kind.tuple": "a tuple of {length}",
    # Every command
    "command.error": "Error: ",
    "command.card": "{card}",
    # jantrick why
    "why.yes": "Yes, you may play {card}.",
    "why.no": "No. ",
    "why.not": "Not {cards:or}. ",
    "why.allowed": "You may play: ",
    "why.open": "The rules are open here. With {option} you may play: ",
    "why.points": "The trick scores {points:+}.",
    "why.one-card": 'ask about one card and a --hand, and quote several cards: --hand "S6 S8 R1"',
    "why.repeated": "{card} is given more than once, but the deck has one of each card",
    "why.no-question": (
        "give a --hand to ask what may be played, or a finished trick of {sizes:or} cards to ask "
        "who takes it"
    ),
    "why.size": "{size}",
    "why.empty-hand": "--hand has no cards",
    "why.finished": "the trick is already finished: leave out --hand to ask who takes it",
    # jantrick rules. The Japanese headings are the rule sheet's own, and each can be typed
    "rules.heading.cards": "reading the cards",
    "rules.heading.setup": "setup",
    "rules.heading.flow": "course of play",
    "rules.heading.rules": "rules",
    "rules.heading.must-follow": "must-follow",
    "rules.heading.break": "the break",
    "rules.heading.notes": "notes",
    "rules.heading.tricks": "who wins a trick",
    "rules.heading.scoring": "scoring",
    "rules.on-sheet": "On the sheet: {headings:and}",
    "rules.not-on-sheet": "Not on the sheet: at a real table it goes without saying.",
    "rules.unknown": "there is no clause or open point {topic}. See: jantrick rules",
    "rules.unknown/near": "there is no clause or open point {topic}. Try: {near}",
    "rules.open-point": "Open point: {point}",
    "rules.default": " (default)",
    "rules.chosen": " (chosen)",
    "rules.question.break_on": "What causes the break?",
    "rules.question.void_bomb": "Before the break, may a seat that can't follow play a bomb?",
    "rules.question.break_timing": "How soon after the break are bombs free?",
    "rules.question.first_leader": "Who leads first after deal 1?",
    "rules.reading.bomb": "Only playing a bomb.",
    "rules.reading.void": "A bomb, or any card off the led suit.",
    "rules.reading.optional": "It may, and need not.",
    "rules.reading.last-resort": "Only if it holds nothing else.",
    "rules.reading.forced": "It must, if it holds one.",
    "rules.reading.immediate": "From the next card.",
    "rules.reading.next-trick": "From the next trick.",
    "rules.reading.draw": "A new draw decides each time.",
    "rules.reading.rotate": "The first lead moves on one seat each deal.",
    "rules.reading.last-trick": "Whoever took the final trick just before.",
    # jantrick play. First what can be typed, in either language and, in Japanese, either kana
    "terminal.typed.hint": "hint h",
    "terminal.typed.undo": "undo u",
    "terminal.typed.score": "score",
    "terminal.typed.rules": "rules",
    "terminal.typed.save": "save",
    "terminal.typed.quit": "quit q exit",
    "terminal.typed.help": "help ?",
    "terminal.typed.review": "review",
    "terminal.usage.play": "S8",
    "terminal.usage.pass": "R1 P3",
    "terminal.usage.hint": "hint",
    "terminal.usage.undo": "undo",
    "terminal.usage.score": "score",
    "terminal.usage.rules": "rules",
    "terminal.usage.save": "save [FILE]",
    "terminal.usage.quit": "quit",
    "terminal.usage.help": "help",
    "terminal.help.play": "play a card; Enter plays your only choice",
    "terminal.help.pass": "pass two cards: to the next seat, then the previous",
    "terminal.help.hint": "suggest a move, and show what each card is worth",
    "terminal.help.undo": "take back your last move",
    "terminal.help.score": "show this deal so far, and the deals before",
    "terminal.help.rules": "show the rules of play",
    "terminal.help.save": "save, under a new name if you give one",
    "terminal.help.quit": "save and leave, as Ctrl-C does",
    "terminal.help.help": "show this list",
    # The table
    "terminal.welcome": (
        "Jantrick. A * marks a bomb, and cards in (brackets) can't be played now.\n"
        "Type a card, such as S8, or: hint, undo, score, rules, save, quit, help."
    ),
    "terminal.at-this-table": "At this table:",
    "terminal.you": "You",
    "terminal.your-seat": "Seat {seat} (you)",
    "terminal.deal": "Deal {number}",
    "terminal.deal-of": "Deal {number} of {count}",
    "terminal.trick": "Trick {number}:",
    "terminal.trick/unbroken": "Trick {number}, no break yet:",
    "terminal.trick/broken": "Trick {number}, after the break:",
    "terminal.you-lead": "you lead",
    "terminal.clause": "Rule: {clause}",
    "terminal.tricks": "Tricks",
    "terminal.bombs": "Bombs",
    "terminal.safe/each": "Safe ({points:+})",
    "terminal.bombs/each": "Bombs ({points:+})",
    "terminal.score": "Score",
    "terminal.total": "Total",
    "terminal.so-far": "So far",
    "terminal.past-deals": "Past deals",
    # Replies
    "terminal.no-move": "{problem}. Type help for the commands.",
    "terminal.too-long": "a line of input is longer than {limit:,} characters",
    "terminal.hint/pass": "Hint: pass {first} {second}",
    "terminal.hint/play": "Hint: play {card}",
    "terminal.values": "Points to expect from this trick to the end of the deal:",
    "terminal.nothing-to-undo": "You have no move to take back.",
    "terminal.undone": "Your last move, in deal {number}, is taken back.",
    "terminal.offer-review": "Type review to go over your cards, save to keep the match, or quit.",
    "terminal.review-later": "You can review your cards when the match is over.",
    # The saved match
    "terminal.saved": "Saved in {file}.",
    "terminal.how-to-resume": "Saved. To go on:",
    "terminal.how-to-review": "Saved. To go over your cards:",
    "terminal.exists": "{file} already exists, and is left as it is. Choose another name.",
    "terminal.moved": "{old} has changed or can't be written. Saving in {new} instead.",
    "terminal.cannot-save": "Can't save {file}: {cause}",
    "terminal.cannot-resume": "Can't resume {file}: {cause}",
    "terminal.own-rules": (
        "A saved match has its own rules and seed: leave out those options with --resume."
    ),
    "terminal.no-seed": "This match has no seed, so it can't go on.",
    # House rules from a file
    "reading.form": (
        "--reading takes a Python file and a name in it, as in house.py:mild, not {source}"
    ),
    "reading.no-file": "there is no file {file}",
    "reading.none": "{file} has no verify.Reading named {name}, nor any other",
    "reading.other-names": "{file} has no verify.Reading named {name}. It has {others:and}",
    "reading.failed": "running {place} failed with {cause}",
    # An open point as `audit` names it: in English, by its option
    "audit.point.break_on": "--break-on",
    "audit.point.void_bomb": "--void-bomb",
    "audit.point.break_timing": "--break-timing",
    # Where two readings differ
    "difference.two-tables": (
        "the two readings must be for one table, but are for {first} and {second} players"
    ),
    "difference.to-lead": "{seat:Seat} holds {hand} and is to lead.",
    "difference.to-follow": "{seat:Seat} holds {hand} and is to play after {trick}.",
    "difference.may": "it may play {cards:or}.",
    "difference.must": "it must play {cards:or}.",
    "difference.free": "bombs are free, and {ruling}",
    "difference.not-free": "bombs aren't free yet, and {ruling}",
    "difference.trick": "The trick is {trick}, led by seat 0.",
    "difference.takes": "{seat:seat} takes it with {card}.",
    "difference.first-deal": "Seat 0 led first in deal 1, and {seat:seat} won its last trick.",
    "difference.drawn": "a draw decides, so any seat may lead deal 2.",
    "difference.leads": "{seat:seat} must lead deal 2.",
    "difference.pile": "Seat 0 takes {pile}, and the others take nothing.",
    "difference.scores": "seat 0 scores {points:points}, and the others {others:points}.",
    "difference.citing": "{ruling} [{clause}]",
    "difference.ruling": "{letter}: {ruling}",
    "difference.ruling/labelled": "{letter} ({labels}): {ruling}",
    "difference.labels": "{first}, {second}",
    "difference.choice": "{point}={choice}",
    "difference.own.legal": "legal={name}",
    "difference.own.judge": "judge={name}",
    "difference.own.score": "score={name}",
    "difference.none-found": "No difference was found, though one may exist. {search}",
    "difference.not-exact": "A smaller case may exist. {search}",
    "difference.hands-tried": (
        "The search tried {tried:,} situations, with up to {size} cards per hand. It tried all "
        "with up to two cards in hand and at most one played, and a sample of the rest."
    ),
    "difference.piles-tried": (
        "The search scored {tried:,} piles, of up to {size} cards. It tried all of at most one "
        "trick, and a sample of the rest."
    ),
    # jantrick compare
    "compare.words-or-options": (
        "name readings by words or by options, not both. Join choices with commas: jantrick "
        "compare void,next-trick"
    ),
    "compare.one-or-two": (
        "name one or two readings, as in: jantrick compare default void,next-trick"
    ),
    "compare.unknown": "{typed} is not a reading. Use 'default', or choose from:{known}",
    "compare.both": "{point} can't be both {choices:and} in one reading",
    "compare.same": "The two readings are the same.",
    "compare.none-found": (
        "No case was found, though one may exist: house rules are tried on a sample."
    ),
    "compare.smallest": "A smallest case, with {size} card{size:s} per hand:",
    "compare.case": "A case, with {size} cards per hand:",
    "compare.between-deals": "Within a deal, the two never differ.",
    "compare.share": "They differ in {share:.1%} of deals (95% interval: {low:.1%} to {high:.1%}).",
    "compare.deals": "Random deals played under A: {deals:,}, with seed {seed}.",
    # jantrick simulate
    "simulate.progress": "Playing deals",
    "simulate.slow": (
        "Note: without Numba, random play is over 100 times slower. To get it, install "
        "jantrick's 'sim' extra: run  pip install '.[sim]'  in a clone of jantrick, or  pip "
        "install 'jantrick[sim] @ git+URL'  with its git URL"
    ),
    "simulate.no-such-bot": "there is no bot {name}: --bots takes random, careful and search",
    "simulate.bot-count": "--bots takes 1 name, or {seats:or} (one a seat), not {count}",
    "simulate.bots-and-house-rules": (
        "bots play by the built-in rules, so with --bots house rules may change only the score"
    ),
    "simulate.worker-died": (
        "a worker process was killed or crashed, so there is no result. If memory ran out, try "
        "fewer --jobs"
    ),
    "simulate.title": "{deals:,} deal{deals:s} ({who}), seed {seed}, {rules}",
    "simulate.and": ", ",
    "simulate.random": "random play",
    "simulate.players": "players: {players}",
    "simulate.choice": "{point}: {choice}",
    "simulate.no-pass": "passing: False",
    "simulate.house-rules": "house rules: {source}",
    "simulate.margin": "± is the 95% confidence interval.",
    "simulate.by-seat": "Score in a deal, by seat",
    "simulate.by-position": "By position in the first trick",
    "simulate.position.0": "leader",
    "simulate.position.1": "second",
    "simulate.position.2": "third",
    "simulate.position.3": "fourth",
    "simulate.mean": "mean",
    "simulate.range": "{start} to {end}",
    "simulate.break-trick": "When the break comes: mean {mean}",
    "simulate.trick": "trick {number}",
    "simulate.break-cause": "How the break comes",
    "simulate.cause.bomb-led": "bomb led",
    "simulate.cause.bomb-followed": "bomb followed suit",
    "simulate.cause.bomb-discarded": "bomb, couldn't follow",
    "simulate.cause.void": "safe, couldn't follow",
    "simulate.kinds": "Tricks of each kind in a deal",
    "simulate.kind.trick.one-suit": "one suit",
    "simulate.kind.trick.two-suits": "two suits",
    "simulate.kind.trick.three-suits": "three suits",
    "simulate.kind.trick.tie": "three suits, tied",
    # jantrick audit: its findings
    "audit.progress": "Asking",
    "audit.timeout": "--timeout must be more than 0 and at most 3600 seconds",
    "audit.default": "the default reading",
    "audit.reading": "the reading {choices}",
    "audit.choice": "{point:@audit.point} {choice:@report.value}",
    "audit.and": " ",
    "audit.with-house-rules": "{reading} plus the house rules {source}",
    "audit.agrees": "The engine agrees with {reading} on all {asked:,} questions.",
    "audit.disagrees": "The engine disagrees with {reading} on {wrong:,} of {asked:,} questions.",
    "audit.follows": "It follows {reading}.",
    "audit.follows-none": "It follows no known reading. Wrong answers by clause: {counts}.",
    "audit.smallest": "A smallest such question:",
    "audit.expected": "Expected: {answer}",
    "audit.answered": "Answered: {answer}",
    "audit.may-play": "{card} may be played here.",
    "audit.free": "Bombs are free here, but the engine answers as if they weren't.",
    "audit.not-free": "Bombs aren't free yet, but the engine answers as if they were.",
    "audit.house-legal": "The house rules decide which cards may be played.",
    "audit.house-judge": "The house rules decide which card wins.",
    "audit.house-score": "The house rules decide what these cards score.",
    # jantrick audit: an engine that fails
    "audit.question": "The question:",
    "audit.stderr": "The end of its standard error:",
    "audit.cant-run": "can't run {name}: {cause}.",
    "audit.cant-run/script": (
        "can't run {name}: {cause}. If it is a script, name its interpreter first: -- node "
        "engine.js"
    ),
    "audit.cant-run/one-word": (
        "can't run {name}: {cause}. Give a program and its arguments as separate words: -- node "
        "engine.js"
    ),
    "audit.not-json": (
        "the engine wrote {line}, which is not JSON. Each answer is one line, and anything else "
        "belongs on standard error."
    ),
    "audit.wrong-form": "the engine answered {line}, but it must look like {form}.",
    "audit.wrong-form/cards": (
        "the engine answered {line}, but it must look like {form}, with no card twice."
    ),
    "audit.long-line": "the engine wrote a line of more than {limit:,} bytes.",
    "audit.silent": (
        "the engine gave no answer within {seconds:g} s. It must end each answer with a newline. "
        "If it is only slow, raise --timeout."
    ),
    "audit.extra-line": "the engine wrote more lines than there were questions: {line}",
    "audit.closed": "the engine closed its output before it had answered.",
    "audit.killed": "the engine was killed by signal {signal} before it had answered.",
    "audit.exited": "the engine exited with status {status} before it had answered.",
    # jantrick review
    "review.no-seat": "there is no seat {typed}, and the file has no names: give --seat {seats:or}",
    "review.no-name": (
        "nobody is called {typed}: --seat takes {seats:or,seat}, or a seat's number: {seats:or}"
    ),
    "review.progress": "Reviewing",
    "review.no-choices": "{seat:Seat} has had no choice of card yet.",
    "review.heading": (
        "{seat:Seat}: {mistakes} clear mistake{mistakes:s} in {choices} choice{choices:s}"
    ),
    "review.meaning": (
        "Points are averages over the hands that the others might have held, ± a standard error."
    ),
    "review.where": "Deal {deal}, trick {trick}",
    "review.hand": "Hand:  ",
    "review.trick": "Trick: ",
    "review.led-by": " (led by {seat:seat})",
    "review.to-lead": "to lead",
    "review.loss": "Played {card}, but {best} was better by {mean:.1f} ± {error:.1f} points.",
    "review.deal": "Deal {deal}: scored {score:points}",
    "review.deal/unfinished": "Deal {deal}: unfinished",
    "review.column.trick": "Trick",
    "review.column.card": "Played",
    "review.column.outlook": "Heading for",
    "review.column.better": "Better",
    "review.bomb/missed": (
        "With all cards open: after {card} in trick {trick}, the others could force a bomb on this "
        "seat. {cards:or} would have avoided every bomb from there on."
    ),
    "review.bomb/by-then": (
        "With all cards open: from trick {trick}, if not before, the others could force a bomb on "
        "this seat."
    ),
    "review.bomb/from-the-start": (
        "With all cards open: from the first trick, the others could force a bomb on this seat."
    ),
}
