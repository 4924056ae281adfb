# Where several cards or rules meet. A subject names its edition first. tests/games/cases.py explains the form.
classic a fresh table:
  has 8 life, 3 aura and every other crystal in the distance: [{}, "", {distance: 10, dust: 0, A: {life: 8, aura: 3, flare: 0}, B: {life: 8, aura: 3, flare: 0}}]
  allows no retreat or recovery: [{A: {vigor: 2}}, no retreat; no recover, {legal: [advance, focus, end]}]
shinmaku a fresh table:
  has 10 life, and 36 crystals in all: [{distance: 7}, "", {dust: 3, A: {life: 10, aura: 3}, B: {life: 10, aura: 3}}]
classic a full aura:
  takes no more from distance or dust: [{distance: 6, A: {aura: 5, vigor: 2}}, no advance; no recover, {legal: [retreat, focus, end]}]
  does not stop a dash for aura: [{distance: 4, A: {vigor: 2, hand: [glancing-strike]}, B: {aura: 5}}, play glancing-strike, {B: {aura: 5, life: 7}}]
shinmaku a full aura:
  takes no more from distance or dust: [{distance: 6, A: {aura: 5, vigor: 2}}, no advance; no recover, {legal: [retreat, focus, end]}]
classic a turn:
  mixes cards and basic actions freely: [{distance: 3, A: {vigor: 1, hand: [brandish, shoot, magnum]}, B: {aura: 0}}, advance; play brandish; retreat magnum; focus shoot, {distance: 3, to_act: A, A: {covered: 2, flare: 1}, B: {life: 6}}]
  may focus to afford a special: [{distance: 2, A: {flare: 5, vigor: 1, specials: [tsukikage-crush]}}, no play tsukikage-crush; focus; play tsukikage-crush, {A: {flare: 0, used: [tsukikage-crush], discard: []}}]
  pays a cost to dust before the effect takes from there: [{distance: 9, A: {aura: 2, flare: 2, specials: [ukifune-serene]}}, play ukifune-serene, {dust: 0, A: {aura: 4}, B: {aura: 3}}]
classic reactions:
  that are lethal win before the attack lands: [{distance: 3, A: {life: 1, aura: 0, hand: [steel-strings]}, B: {life: 1, aura: 0, hand: [polite-return]}}, play steel-strings; play polite-return, {result: B, B: {life: 1}}]
  may give the attacker resolve: [{distance: 4, A: {life: 4, aura: 0, hand: [far-strike]}, B: {flare: 3, specials: [tobi-kage], covered: [steel-strings]}}, play far-strike; play tobi-kage; aura, {A: {life: 2}, B: {aura: 0}}]
  cancel a special without giving its cost back: [{distance: 2, A: {life: 4, flare: 6, specials: [tsukikage-crush]}, B: {flare: 5, specials: [immortal-flower]}}, play tsukikage-crush; play immortal-flower, {A: {flare: 1, used: [tsukikage-crush]}, B: {life: 8}}]
  cancel a full-power attack, and the turn still ends: [{distance: 2, A: {hand: [art-of-drawing]}, B: {vigor: 2, hand: [polite-return]}}, play art-of-drawing; play polite-return; aura, {turn: B, B: {life: 8, aura: 3}}]
classic a gap:
  breaks alone, and leaves other enhancements: [{distance: 5, A: {hand: [shoot]}, B: {enhancements: {overawe: 2, rebuttal: 3}}}, play shoot; life, {A: {aura: 3}, B: {covered: [overawe], enhancements: {rebuttal: 3}}}]
  survives a reshuffle: [{distance: 6, B: {enhancements: {overawe: 3}, discard: [slash, brandish]}}, end; reshuffle, {B: {life: 7, enhancements: {overawe: 2}}}]
classic changes to an attack:
  leave a dash a dash: [{distance: 4, A: {life: 2, vigor: 2, hand: [glancing-strike], enhancements: {spirit-of-fire: 1}}}, play glancing-strike, {to_act: A, B: {aura: 3, life: 7}}]
  swap the damages before adding to them: [{distance: 5, A: {life: 3, hand: [shoot], enhancements: {refute-the-world: 1, spirit-of-fire: 1}}}, play shoot; life, {B: {life: 6}}]
  count specials toward inferno: [{distance: 7, A: {flare: 1, hand: [magnum, quick-shot], specials: [red-bullet]}}, play red-bullet; life; play magnum; life; play quick-shot; aura, {B: {aura: 0}}]
classic cards that are out of play:
  a sealed one misses the reshuffle: [{distance: 6, A: {enhancements: {confuse: 3}}, B: {discard: [overawe, footwork], sealed: {slash: their confuse}}}, end; reshuffle, {B: {hand: [overawe, footwork], deck: []}}]
  a free reshuffle springs a trap: [{distance: 4, A: {flare: 2, specials: [eternal-migrant], covered: [steel-strings]}}, play eternal-migrant; aura; play steel-strings, {to_act: A, A: {life: 8, covered: []}, B: {life: 6}}]
  a cloned one has its bonus only the first time: [{distance: 2, A: {hand: [shadow-cloning], covered: [caltrops]}}, play shadow-cloning; life; life, {B: {life: 5}}]
  a borrowed one shows its owner's face: [{distance: 4, A: {goddesses: [yukihi, shinra], umbrella: open, hand: [replicate], enhancements: {rebuttal: 3}}, B: {hand: [hidden-needles]}}, play replicate; play their hidden-needles; aura, {B: {aura: 0, discard: [hidden-needles]}}]
  emptying Prove the Nature defeats its player: [{distance: 3, A: {flare: 2, specials: [soft-heart]}, B: {enhancements: {prove-the-nature: 2}}}, play soft-heart, {result: A}]
shinmaku playing a card:
  an action may do nothing: [{distance: 6, A: {hand: [rabbit-step, slash]}}, no play slash; play rabbit-step, {distance: 6, A: {discard: [rabbit-step]}}]
  an enhancement with nothing to charge it runs out at once: [{distance: 10, dust: 0, A: {aura: 0, flare: 3, hand: [revitalize], used: [tobi-kage]}}, play revitalize, {A: {specials: [tobi-kage], discard: [revitalize]}}]
  one in play is not reshuffled: [{distance: 5, B: {enhancements: {smoke: 2}, discard: [shoot, magnum]}}, end; reshuffle, {B: {hand: 2, deck: 0, enhancements: {smoke: 1}}}]
  the turn player orders both sides' empty ones: [{distance: 3, A: {enhancements: {overawe: 1}}, B: {enhancements: {windy-stage: 1}}}, end, {to_act: B, legal: [choose their overawe, choose windy-stage]}]
shinmaku reactions:
  deal their damage first, which may give the attacker resolve: [{distance: 3, A: {life: 4, aura: 0, hand: [brandish]}, B: {hand: [polite-return]}}, play brandish; play polite-return; aura, {A: {life: 3}, B: {aura: 0}}]
  dodge an enhancement's attack: [{distance: 4, A: {enhancements: {overawe: 1}}, B: {hand: [song-and-dance]}}, end; play song-and-dance; option 2, {distance: 5, B: {aura: 2}}]
  that end the phase drop the attack too: [{distance: 5, A: {vigor: 1, hand: [shoot, barrage]}, B: {flare: 4, specials: [tobi-kage], covered: [replicate]}}, play shoot; play tobi-kage; play replicate; choose their barrage, {turn: B, A: {discard: [shoot]}, B: {aura: 3, life: 10}}]
  cancel just one of several attacks: [{distance: 3, A: {flare: 4, specials: [kuma-suke], covered: [induce]}, B: {aura: 0, vigor: 2, hand: [polite-return]}}, play kuma-suke; pass; play polite-return; life, {A: {life: 9}, B: {life: 8}}]
  escape the rest by leaving their range: [{distance: 4, A: {flare: 4, specials: [kuma-suke], covered: [induce, caltrops]}, B: {hand: [pull-back]}}, play kuma-suke; pass; life; play pull-back, {turn: B, B: {life: 8, aura: 3}}]
  that cancel the damage stop what would replace it: [{distance: 3, A: {hand: [argue], deck: [sophism]}, B: {hand: [protest], deck: [shoot, magnum, smoke]}}, play argue; play protest, {B: {deck: 3, covered: [], aura: 3}}]
  follow the plan held, and then choose the next: [{distance: 4, A: {hand: [steel-strings]}, B: {hand: [agitate]}}, play steel-strings; play agitate; plan devious, {distance: 5, to_act: A, B: {plan: devious, life: 10, aura: 3}}]
shinmaku inferno:
  does not count a card covered as payment: [{distance: 6, A: {hand: [shoot, smoke, quick-shot]}}, focus smoke; play shoot; life; play quick-shot; life, {B: {life: 8}}]
  counts a card that another played: [{distance: 7, A: {aura: 1, flare: 4, specials: [tobi-kage], covered: [shoot], hand: [quick-shot]}}, play tobi-kage; play shoot; life; play quick-shot; life, {B: {life: 7}}]
shinmaku traps and clones:
  a trap may win before the reshuffle hurts: [{distance: 4, B: {life: 1, covered: [steel-strings]}, A: {life: 1, aura: 0}}, end; reshuffle; play steel-strings, {result: B, B: {life: 1}}]
  the extra trap may come before the attack: [{distance: 4, B: {used: [uro-uo], covered: [induce, steel-strings]}}, end; reshuffle; play induce; option 2; play steel-strings; aura, {A: {aura: 0, flare: 1}}]
  a clone repeats a card's cost in life too: [{distance: 6, A: {hand: [shadow-cloning], covered: [magnum]}}, play shadow-cloning; life; life, {A: {life: 8}, B: {life: 6}}]
  a clone's second play is not from covered: [{distance: 2, A: {hand: [shadow-cloning], covered: [ninpo-walk, steel-strings, induce]}}, play shadow-cloning; play ninpo-walk; play steel-strings; aura, {distance: 4, turn: B, A: {covered: [induce]}}]
  a clone may be wasted on what is out of range: [{distance: 6, A: {hand: [shadow-cloning], covered: [caltrops, induce]}}, play shadow-cloning; pass, {turn: B, A: {covered: 2}}]
shinmaku the opponent's cards:
  an enhancement serves whoever played it: [{distance: 5, A: {aura: 0, plan: devious, hand: [sophism]}, B: {discard: [windy-stage], deck: [shoot, magnum]}}, play sophism; play their windy-stage; plan divine, {distance: 3, A: {aura: 2, enhancements: {their windy-stage: 1}}}]
  and then goes to its owner's discard: [{distance: 3, A: {enhancements: {their windy-stage: 1}}, B: {goddesses: [tokoyo, himika]}}, end, {distance: 5, A: {aura: 1, discard: []}, B: {discard: [windy-stage]}}]
  covered ones cannot be played from the discard: [{distance: 7, A: {plan: devious, hand: [sophism]}, B: {covered: [shoot]}}, play sophism; plan divine, {B: {covered: [shoot], life: 9}}]
  nor sealed: [{distance: 6, A: {aura: 0, hand: [confuse]}, B: {covered: [shoot]}}, play confuse, {B: {covered: [shoot], sealed: {}}}]
  a full-power one left alone ends nothing: [{distance: 6, A: {hand: [replicate]}, B: {hand: [barrage]}}, play replicate; pass, {legal: [end], B: {hand: [barrage]}}]
shinmaku the order of effects:
  a draw follows damage that moved nothing: [{distance: 5, A: {hand: [protest]}, B: {aura: 0, deck: [shoot]}}, play protest, {B: {life: 10, hand: [shoot]}}]
  an empty aura gives no distance back: [{distance: 5, A: {aura: 0, enhancements: {windy-stage: 1}}}, end, {distance: 5}]
  an emptied Prove the Nature may still win first: [{distance: 4, B: {enhancements: {prove-the-nature: 1, confuse: 1}}, A: {life: 1}}, end; choose confuse, {result: B}]
  a flip by a card brings Gentle Snow back: [{distance: 6, A: {flare: 1, used: [gentle-snow], specials: [abrupt-transformation]}}, play abrupt-transformation, {A: {specials: [gentle-snow]}}]
