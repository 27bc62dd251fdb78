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
}
