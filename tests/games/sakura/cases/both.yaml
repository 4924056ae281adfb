# Cards that these cases find the same in both editions. tests/games/cases.py explains the form.
overawe:
  attacks for 3 aura when it runs out: [{A: {enhancements: {overawe: 1}}}, end, {A: {discard: [overawe]}, B: {aura: 0}}]
  makes no attack out of range: [{distance: 6, A: {enhancements: {overawe: 1}}}, end, {A: {discard: [overawe]}, B: {aura: 3}}]
  waits while it holds a crystal: [{A: {enhancements: {overawe: 2}}}, end, {A: {enhancements: {overawe: 1}}, B: {aura: 3}}]
  is broken through its gap: [{turn: B, A: {enhancements: {overawe: 2}}, B: {hand: [shoot]}}, play shoot; life, {A: {covered: [overawe]}, B: {aura: 3}}]
uranami-storm:
  takes 2 from the aura damage that it answers: [{turn: B, A: {aura: 1}, B: {hand: [shoot]}}, play shoot; play IT; aura, {A: {aura: 1}, B: {aura: 1}}]
  leaves the life damage alone: [{turn: B, A: {life: 6}, B: {hand: [shoot]}}, play shoot; play IT; life, {A: {life: 5}}]
final-blow:
  needs life 3 or less: [{distance: 2, A: {life: 4}}, no play IT, {A: {used: []}}]
  strikes for 5 life at life 3: [{distance: 2, A: {life: 3}, B: {life: 6}}, play IT, {B: {life: 1}}]
magnum:
  costs its player a life: [{distance: 5, A: {life: 5}}, play IT; aura, {A: {life: 4, flare: 0}}]
  can lose the game: [{distance: 5, A: {life: 1}}, play IT; aura, {result: B}]
  wins first if it is lethal: [{distance: 5, A: {life: 1}, B: {life: 2, aura: 0}}, play IT, {result: A, A: {life: 1}}]
barrage:
  deals both damages with no choice: [{distance: 6, B: {life: 5}}, play IT, {B: {aura: 0, life: 4}}]
  takes what aura there is: [{distance: 6, B: {life: 5, aura: 1}}, play IT, {B: {aura: 0, life: 4}}]
backstep:
  draws and steps back: [{A: {deck: [shoot, magnum]}}, play IT, {distance: 5, A: {hand: [shoot]}}]
  meets impatience with no deck: [{}, play IT; aura, {distance: 5, A: {aura: 2}}]
  cannot pass distance 10: [{distance: 10, A: {deck: [shoot], life: 5}}, play IT, {distance: 10}]
vermillion-field:
  moves 2 as the third card: [{A: {hand: [shoot, steel-strings]}, B: {aura: 5, life: 5}}, play shoot; aura; play steel-strings; aura; play IT, {distance: 6}]
  does nothing as the second: [{A: {hand: [shoot]}}, play shoot; aura; play IT, {distance: 4, A: {used: [vermillion-field]}}]
  resurges with an empty hand: [{A: {used: [vermillion-field]}}, end, {A: {specials: [vermillion-field]}}]
  stays used with a card in hand: [{A: {used: [vermillion-field], hand: [shoot]}}, end, {A: {used: [vermillion-field]}}]
polite-return:
  cancels a normal attack while artistic: [{distance: 3, turn: B, A: {vigor: 2}, B: {hand: [steel-strings]}}, play steel-strings; play IT; aura, {A: {aura: 3}, B: {aura: 1}, legal: [end]}]
  cancels nothing at vigor 1: [{distance: 3, turn: B, A: {vigor: 1}, B: {hand: [steel-strings]}}, play steel-strings; play IT; aura; aura, {A: {aura: 1}}]
  cannot cancel a special: [{distance: 3, turn: B, A: {vigor: 2}, B: {specials: [uranami-storm], flare: 3}}, play uranami-storm; play IT; aura, {A: {aura: 1}}]
break-point:
  puts two cards under the deck in order: [{A: {deck: [slash], discard: [rabbit-step], covered: [brandish, overawe]}}, play IT; choose brandish; choose rabbit-step, {A: {deck: [slash, brandish, rabbit-step], covered: [overawe], aura: 5}}]
  may put none: [{A: {discard: [rabbit-step], aura: 4}}, play IT; pass, {A: {deck: [], discard: 2, aura: 5}}]
windy-stage:
  closes in by 2: [{A: {aura: 0}}, play IT, {distance: 2, A: {aura: 2, enhancements: {windy-stage: 2}}}]
  goes back by 2 when it runs out: [{A: {enhancements: {windy-stage: 1}}}, end, {distance: 6, A: {aura: 1}}]
  goes back only as far as its aura: [{A: {enhancements: {windy-stage: 1}, aura: 1}}, end, {distance: 5, A: {aura: 0}}]
immortal-flower:
  cancels even a special: [{turn: B, A: {life: 5}, B: {life: 5, specials: [uranami-storm], flare: 3}}, play uranami-storm; play IT, {A: {aura: 3}, B: {life: 4}}]
  is a plain attack in its own turn: [{B: {life: 5}}, play IT, {B: {life: 4, aura: 3}}]
eternal-migrant:
  reshuffles without damage: [{A: {life: 5, discard: [rabbit-step], covered: [windy-stage]}}, play IT; aura, {A: {life: 5, deck: 2, discard: [], covered: []}}]
  does not if it misses: [{A: {discard: [rabbit-step]}, B: {hand: [song-and-dance]}}, play IT; play song-and-dance; option 2, {A: {deck: 0}}]
steel-strings:
  is a trap: [{turn: B, A: {covered: [steel-strings], life: 5}}, end; reshuffle; play IT; aura, {B: {aura: 1}, A: {life: 4}}]
  is no trap out of range: [{distance: 5, turn: B, A: {covered: [steel-strings], deck: [induce]}}, end; reshuffle, {B: {aura: 3}, A: {hand: 2}}]
induce:
  draws them in: [{}, play IT; option 1, {distance: 3, B: {aura: 4}}]
  burns their aura: [{}, play IT; option 2, {B: {aura: 2, flare: 1}}]
  does nothing at full aura: [{B: {aura: 5}}, play IT; option 1, {distance: 4}]
  is a trap: [{turn: B, A: {covered: [induce]}}, end; reshuffle; play IT; option 2, {B: {flare: 1}}]
revitalize:
  restores a special: [{A: {enhancements: {revitalize: 1}, used: [kuma-suke, tobi-kage]}}, end; choose tobi-kage, {A: {specials: [tobi-kage], used: [kuma-suke]}}]
  restores none when its gap breaks: [{turn: B, A: {enhancements: {revitalize: 1}, used: [kuma-suke]}, B: {hand: [shoot]}}, play shoot; life, {A: {used: [kuma-suke], covered: [revitalize]}}]
  is a trap: [{turn: B, A: {covered: [revitalize], aura: 0, deck: [induce, caltrops]}}, end; reshuffle; play IT, {A: {covered: [], deck: 0, hand: 2}}]
kuma-suke:
  attacks once more for each covered card: [{A: {covered: [induce, caltrops]}, B: {aura: 5, life: 5}}, play IT; aura; life; aura, {B: {aura: 1}, turn: B}]
  attacks once with none covered: [{B: {aura: 5, life: 5}}, play IT; aura, {B: {aura: 3, life: 5}, turn: B}]
tobi-kage:
  plays a covered card: [{A: {covered: [steel-strings, induce]}}, play IT; play steel-strings; aura, {B: {aura: 1}, A: {discard: [steel-strings]}}]
  cannot play a full-power card: [{A: {covered: [rush-of-blades, steel-strings, induce]}}, play IT; no play rush-of-blades, {A: {covered: 3}}]
  lets its card react to the same attack: [{distance: 3, turn: B, A: {covered: [polite-return, induce], vigor: 2}, B: {hand: [steel-strings, induce]}}, play steel-strings; play IT; play polite-return; aura, {A: {aura: 3}, B: {aura: 1}, to_act: B}]
pull-back:
  steps back when closed: [{}, play IT, {distance: 5}]
  steps in when open: [{A: {umbrella: open}}, play IT, {distance: 3}]
  makes an attack miss: [{turn: B, B: {hand: [steel-strings]}}, play steel-strings; play IT, {A: {aura: 3}, B: {discard: [steel-strings]}, legal: [end]}]
argue:
  covers two cards instead of damage: [{B: {deck: [slash, brandish, overawe]}}, play IT, {B: {aura: 3, deck: [overawe], covered: [slash, brandish]}}]
  covers a deck of exactly two: [{B: {deck: [slash, brandish]}}, play IT, {B: {aura: 3, deck: []}}]
  deals damage to a deck of one: [{B: {deck: [slash]}}, play IT, {B: {aura: 1, deck: [slash]}}]
confuse:
  seals a discarded card: [{A: {aura: 0}, B: {discard: [slash, brandish]}}, play IT; choose their slash, {B: {discard: [brandish], sealed: {slash: their confuse}}}]
  returns it: [{A: {enhancements: {confuse: 1}}, B: {sealed: {slash: their confuse}}}, end, {B: {discard: [slash], sealed: {}}}]
  seals nothing from an empty discard: [{A: {aura: 0}}, play IT, {A: {enhancements: {confuse: 4}}, B: {sealed: {}}}]
shake-the-mind:
  seals a card through reshuffles: [{B: {discard: [slash], deck: [brandish, overawe]}}, play IT; end; reshuffle, {B: {hand: [brandish, overawe], deck: [], sealed: {slash: their shake-the-mind}}}]
  cannot seal from their hand: [{B: {hand: [slash]}}, play IT, {B: {hand: [slash], sealed: {}}}]
refute-the-world:
  swaps its player's damages: [{A: {enhancements: {refute-the-world: 2}, hand: [shoot]}, B: {life: 5}}, play shoot; life, {B: {life: 3}}]
  swaps a dash too: [{A: {enhancements: {refute-the-world: 2}, hand: [protest]}, B: {life: 5, deck: [slash]}}, play protest, {B: {life: 4, aura: 3}}]
  leaves the opponent's alone: [{turn: B, A: {enhancements: {refute-the-world: 2}, life: 5}, B: {hand: [shoot]}}, play shoot; life, {A: {life: 4}}]
prove-the-nature:
  gives 2 life: [{distance: 0, A: {life: 2, aura: 0}}, play IT, {A: {life: 4}}]
  hurts them when another runs out: [{A: {enhancements: {prove-the-nature: 3, confuse: 1}}, B: {life: 5}}, end, {B: {life: 4}}]
  does not when it is theirs: [{A: {enhancements: {prove-the-nature: 3}}, B: {life: 5, enhancements: {confuse: 1}}}, end, {B: {life: 5}}]
  does not for a broken gap: [{turn: B, A: {enhancements: {prove-the-nature: 3, overawe: 1}}, B: {life: 5, hand: [shoot]}}, play shoot; life, {A: {covered: [overawe]}, B: {life: 5}}]
  loses the game when it runs out: [{A: {enhancements: {prove-the-nature: 1}}}, end, {result: B}]
