# tests/games/cases.py explains the form, and tables.py the plain units, `bonus` and `rank`.

# Imek
yang-xiaoxiao:
  grows as an ally arrives while leading: [{A: {leader: yang-xiaoxiao, hand: [pawn]}}, place pawn, {bonus: {A leader: 1, A 1: 1}}]
  not for a hidden one: [{A: {leader: yang-xiaoxiao, hand: [pawn]}}, place pawn hidden, {bonus: {A 1: 1}}]
  nor in the battle zone: [{A: {field: [yang-xiaoxiao], hand: [pawn]}}, place pawn, {bonus: {A leader: 1, A 2: 1}}]
crane-archer:
  boosts the rest of the formation: [{A: {field: [crane-archer, formation], firepower: 6}}, use 1, {bonus: {A 1: 1, A 2: 2}}]
night-owl:
  weakens those still hidden: [{B: {field: [pawn hidden, pawn hidden]}}, place IT; target their 1, {bonus: {B 2: -1}}]
old-shellback:
  promotes itself: [{A: {field: [old-shellback], firepower: 6}}, use 1, {rank: {A 1: 2}}]
  no further than the top: [{A: {field: [{card: old-shellback, rank: 3}], firepower: 6}}, use 1, {rank: {A 1: 3}}]
hare-courier:
  musters a unit from the deck: [{}, place IT, {A: {field: [hare-courier, pawn], deck: 5}}]
  none from an empty one: [{A: {deck: []}}, place IT, {A: {field: [hare-courier]}}]
moon-bear:
  adds a promotion to its valor: [{A: {field: [moon-bear], firepower: 6}}, use 1, {rank: {A 1: 3}}]
clouded-leopard:
  weakens one enemy: [{B: {field: [pawn]}}, place IT; target their 1, {bonus: {B 1: -2}}]
she-wolf:
  shields the formation while leading: [{turn: B, A: {leader: she-wolf, field: [formation, pawn]}, B: {hand: [snipe]}}, place snipe, {bonus: {A leader: 1, A 1: 1}, legal: [target their leader, target their 2]}]
  heals only a bronze unit with formation: [{A: {field: [she-wolf], firepower: 6, standby: [formation, elite]}}, use 1, {bonus: {A 1: 1, A 2: 1}, A: {field: [she-wolf, formation]}}]
pangolin-warden:
  cannot be sniped: [{turn: B, A: {field: [pangolin-warden, pawn]}, B: {hand: [snipe]}}, place snipe, {legal: [target their leader, target their 2]}]
white-mane:
  boosts the formation while leading: [{A: {leader: white-mane, field: [formation, pawn]}}, "", {bonus: {A leader: 1, A 1: 2}}]
  not from the battle zone: [{A: {field: [white-mane, formation]}}, "", {bonus: {A 1: 1, A 2: 1}}]
elder-tusk:
  musters: [{A: {field: [elder-tusk], firepower: 6}}, use 1, {A: {field: [elder-tusk, pawn]}}]
  nothing that would not fit: [{A: {field: [elder-tusk], firepower: 6, deck: [giant]}}, use 1, {A: {field: [elder-tusk]}}]
tall-grass:
  boosts melee on both sides, and draws: [{A: {field: [gunner]}}, play IT, {bonus: {A leader: 1, B leader: 1}, A: {hand: 1}}]
river-mist:
  weakens artillery on both sides, and draws: [{A: {field: [gunner]}, B: {field: [gunner hidden]}}, play IT, {bonus: {A 1: -2, B 1: -2}, A: {hand: 1}}]
moon-howl:
  musters, then boosts the formation: [{A: {deck: [formation]}}, play IT, {bonus: {A 1: 1}, A: {standby: [moon-howl]}}]
herb-poultice:
  heals a bronze unit, and boosts the leader: [{A: {standby: [gunner, elite]}}, play IT, {bonus: {A leader: 1}, A: {field: [gunner]}}]
bone-totem:
  gives 2 for each other unit: [{A: {field: [pawn hidden, pawn hidden]}}, play IT, {bonus: {A leader: 4}}]
  nothing to a unit alone: [{}, play IT, {A: {hand: []}}]
wool-scarf:
  boosts and shields: [{B: {hand: [snipe]}}, play IT; place snipe, {bonus: {A leader: 3}, A: {standby: []}}]
  needs a face-up unit: [{A: {leader: pawn hidden}}, no play IT, {A: {hand: 1}}]

# New Humans
commander-lin:
  grows with each skill while leading: [{A: {leader: commander-lin, field: [pawn], firepower: 6}}, use leader, {bonus: {A leader: 2, A 1: 2}}]
  only boosts an ally from the battle zone: [{A: {field: [commander-lin], firepower: 6}}, use 1, {bonus: {A leader: 2}}]
doctor-halley:
  loads one more each turn while leading: [{turn: B, A: {leader: doctor-halley}}, pass, {A: {firepower: 2}}]
  not from the battle zone: [{turn: B, A: {field: [doctor-halley]}}, pass, {A: {firepower: 1}}]
  draws: [{A: {field: [doctor-halley], firepower: 6}}, use 1, {A: {hand: 1}}]
ark-walker:
  loads 2: [{}, place IT, {A: {firepower: 2}}]
  promotes itself: [{A: {field: [ark-walker], firepower: 6}}, use 1, {rank: {A 1: 2}}]
militia-rifleman:
  boosts itself each time: [{A: {field: [militia-rifleman], firepower: 8}, B: {passed: true}}, use 1; use 1, {bonus: {A 1: 4}}]
scrap-runner:
  loads 2: [{}, place IT, {A: {firepower: 2, deck: 4}}]
  or what the deck has: [{A: {deck: [pawn]}}, place IT, {A: {firepower: 1}}]
mortar-crew:
  weakens an enemy: [{A: {field: [mortar-crew], firepower: 6}}, use 1, {bonus: {B leader: -3}}]
riot-trooper:
  is stronger with equipment: [{A: {field: [{card: riot-trooper, equipment: [kit]}]}}, "", {bonus: {A 1: 2}}]
  not with another's: [{A: {leader: {card: pawn, equipment: [kit]}, field: [riot-trooper]}}, "", {}]
spotter-drone:
  loads 1: [{}, place IT, {A: {firepower: 1}}]
tunnel-sapper:
  ends their environment, and loads 3: [{A: {environment: weather}, B: {environment: weather}}, place IT, {A: {firepower: 3, standby: []}, B: {standby: [weather]}}]
sentry-turret:
  grows with an ally's skill: [{A: {field: [sentry-turret, drill], firepower: 1}}, use 2, {bonus: {A 1: 1}}]
  not with an enemy's: [{turn: B, A: {field: [sentry-turret]}, B: {field: [drill], firepower: 1}}, use 1, {}]
signal-officer:
  reloads after a skill: [{A: {field: [signal-officer, drill], firepower: 1}}, use 2, {A: {firepower: 1, standby: 1}}]
railgunner:
  snipes, but not gold: [{A: {field: [railgunner], firepower: 6}, B: {field: [hero]}}, use 1, {B: {standby: [pawn]}}]
exosuit-pilot:
  promotes itself: [{A: {field: [exosuit-pilot], firepower: 6}}, use 1, {rank: {A 1: 2}}]
reactor-keeper:
  has 1 for every 2 firepower: [{A: {field: [reactor-keeper], firepower: 5}}, "", {bonus: {A 1: 2}}]
  nothing for 1: [{A: {field: [reactor-keeper], firepower: 1}}, "", {}]
quartermaster:
  loads 1: [{}, place IT, {A: {firepower: 1}}]
  boosts equipped units while leading: [{A: {leader: quartermaster, field: [{card: pawn, equipment: [kit]}, pawn]}}, "", {bonus: {A 1: 2}}]
drill-sergeant:
  promotes another unit: [{A: {field: [drill-sergeant], firepower: 6}}, use 1, {rank: {A leader: 2}}]
rocket-battery:
  weakens every enemy: [{A: {field: [rocket-battery], firepower: 6}, B: {field: [pawn hidden]}}, use 1, {bonus: {B leader: -1, B 1: -1}}]
radar-net:
  boosts artillery on both sides, and draws: [{A: {field: [gunner]}, B: {field: [gunner]}}, play IT, {bonus: {A 1: 1, B 1: 1}, A: {hand: 1}}]
minefield:
  weakens melee, loads and draws: [{A: {field: [gunner]}}, play IT, {bonus: {A leader: -2, B leader: -2}, A: {hand: 1, firepower: 2}}]
supply-drop:
  draws and loads: [{}, play IT, {A: {hand: 1, firepower: 2, standby: [supply-drop]}}]
orbital-strike:
  hits all at 4 firepower: [{A: {firepower: 4}, B: {field: [pawn]}}, play IT; target their 1, {bonus: {B leader: -1, B 1: -3}, A: {firepower: 4}}]
  only one at 3: [{A: {firepower: 3}, B: {field: [pawn]}}, play IT; target their 1, {bonus: {B 1: -2}}]
power-armor:
  promotes and boosts: [{}, play IT, {bonus: {A leader: 2}, rank: {A leader: 2}}]
smart-scope:
  boosts, and more with each skill: [{A: {leader: drill, firepower: 1}, B: {passed: true}}, play IT; use leader, {bonus: {A leader: 3}}]
spare-cell:
  boosts and loads: [{}, play IT, {bonus: {A leader: 2}, A: {firepower: 2}}]

# Temple Legion
archon-of-the-fall:
  burns 2: [{B: {firepower: 3}}, place IT, {B: {firepower: 1, standby: 2}}]
  weakens face-up enemies while leading: [{A: {leader: archon-of-the-fall}, B: {field: [pawn hidden]}}, "", {bonus: {B leader: -1}}]
first-blade:
  grows as an enemy falls: [{A: {leader: first-blade, hand: [snipe]}}, place snipe, {bonus: {A leader: 2}}]
  not as an ally does: [{A: {field: [first-blade], hand: [pawn]}}, lead pawn, {rank: {A 1: 2}}]
thousand-eyed-oracle:
  turns up and weakens every enemy: [{B: {field: [pawn hidden, pawn hidden]}}, place IT, {bonus: {B leader: -1, B 1: -1, B 2: -1}, B: {stars: 3}}]
temple-acolyte:
  is stronger in its own environment: [{A: {field: [temple-acolyte], environment: weather}}, "", {bonus: {A 1: 2}}]
  not in theirs: [{A: {field: [temple-acolyte]}, B: {environment: weather}}, "", {}]
watcher-orb:
  weakens an enemy: [{}, place IT, {bonus: {B leader: -1}}]
tithe-collector:
  burns 2: [{B: {firepower: 3}}, place IT, {B: {firepower: 1}}]
  or what there is: [{B: {firepower: 1}}, place IT, {B: {firepower: 0, standby: 1}}]
censer-bearer:
  grows as an enemy arrives: [{turn: B, A: {field: [censer-bearer]}, B: {hand: [pawn]}}, place pawn, {bonus: {A 1: 1}}]
  not for a hidden one: [{turn: B, A: {field: [censer-bearer]}, B: {hand: [pawn]}}, place pawn hidden, {}]
prism-cannon:
  weakens their leader: [{A: {field: [prism-cannon], firepower: 6}, B: {field: [pawn]}}, use 1, {bonus: {B leader: -2}}]
  does nothing if they have none: [{A: {field: [prism-cannon], firepower: 6}, B: {leader: null, field: [pawn]}}, use 1, {}]
veiled-confessor:
  purges and weakens their leader: [{B: {leader: {card: pawn, rank: 2, boost: 4, equipment: [kit]}}}, place IT, {bonus: {B leader: -3}, B: {standby: [kit]}}]
relic-paladin:
  cannot be sniped: [{turn: B, A: {field: [relic-paladin, pawn]}, B: {hand: [snipe]}}, place snipe, {legal: [target their leader, target their 2]}]
void-choir:
  weakens an enemy as its player passes: [{A: {field: [void-choir]}}, pass, {bonus: {B leader: -2}}]
  not as they pass: [{turn: B, A: {field: [void-choir]}}, pass, {}]
  demotes enemies while leading: [{A: {leader: void-choir}, B: {leader: {card: pawn, rank: 3}, field: [pawn]}}, "", {rank: {B leader: 2}}]
sky-shaper:
  boosts its side in its own environment: [{A: {leader: sky-shaper, field: [pawn], environment: weather}}, "", {bonus: {A leader: 1, A 1: 1}}]
  not without one: [{A: {leader: sky-shaper, field: [pawn]}}, "", {}]
headsman:
  destroys only a bronze enemy: [{A: {field: [headsman], firepower: 6}, B: {field: [elite]}}, use 1, {B: {standby: [pawn], field: [elite]}}]
ashen-sky:
  weakens melee, and draws: [{A: {field: [ranger]}}, play IT, {bonus: {A leader: -1, B leader: -1}, A: {hand: 1}}]
hallowed-ground:
  promotes midrange on both sides, and draws: [{A: {field: [ranger]}, B: {field: [ranger]}}, play IT, {rank: {A 1: 2, B 1: 2}, A: {hand: 1}}]
gravity-well:
  weakens artillery, burns and draws: [{B: {field: [gunner], firepower: 3}}, play IT, {bonus: {B 1: -2}, A: {hand: 1}, B: {firepower: 1}}]
black-sun:
  weakens melee, and burns on each of its player's turns: [{B: {firepower: 3}}, play IT; pass, {bonus: {A leader: -2, B leader: -2}, B: {firepower: 2}}]
last-judgement:
  destroys an enemy, and burns: [{B: {field: [pawn], firepower: 2}}, play IT; target their 1, {B: {field: [], firepower: 1, standby: 2}}]
purifying-flame:
  purges all, and weakens one: [{B: {leader: {card: pawn, boost: 4}, field: [{card: pawn, rank: 2}]}}, play IT; target their 1, {bonus: {B 1: -3}}]
edict-of-silence:
  dispels, burns and draws: [{B: {environment: weather, firepower: 4}}, play IT, {A: {hand: 1}, B: {firepower: 1, standby: 4}}]
iron-halo:
  also promotes with one ally: [{A: {field: [pawn hidden]}}, play IT, {bonus: {A leader: 2}, rank: {A leader: 2}}]
  only boosts with two: [{A: {field: [pawn hidden, pawn hidden]}}, play IT, {bonus: {A leader: 2}}]

# Monsters
river-leviathan:
  has 1 for every 4 in standby: [{A: {field: [river-leviathan], standby: 11}, B: {standby: 4}}, "", {bonus: {A 1: 2}}]
brood-mother:
  grows as an ally hides while leading: [{A: {leader: brood-mother, hand: [pawn]}}, place pawn hidden, {bonus: {A leader: 2}}]
  not for one face up: [{A: {leader: brood-mother, hand: [pawn]}}, place pawn, {}]
  heals a bronze unit: [{A: {field: [brood-mother], firepower: 6, standby: [elite]}}, use 1, {A: {field: [brood-mother, pawn]}}]
rot-king:
  buries 2, and weakens every enemy: [{}, place IT, {bonus: {B leader: -1}, A: {standby: 2}}]
  weakens them as an ally falls while leading: [{turn: B, A: {leader: rot-king, field: [pawn]}, B: {hand: [snipe]}}, place snipe, {bonus: {B leader: -1, B 1: -1}}]
carrion-rat:
  buries 3, and is stronger at 6: [{A: {standby: 3}}, place IT, {bonus: {A 1: 1}, A: {standby: 6}}]
  not at 5: [{A: {standby: 2}}, place IT, {A: {standby: 5}}]
spore-pod:
  weakens an enemy as it falls: [{A: {leader: spore-pod, hand: [pawn]}}, lead pawn, {bonus: {B leader: -4}}]
  not if it was hidden: [{A: {leader: spore-pod hidden, hand: [pawn]}}, lead pawn, {}]
glass-mantis:
  strikes once they have passed: [{A: {field: [glass-mantis]}, B: {passed: true}}, "", {bonus: {A 1: 2}, rank: {A 1: 2}}]
  not before: [{A: {field: [glass-mantis]}}, "", {}]
bone-hound:
  is promoted at 6 in standby: [{A: {field: [bone-hound], standby: 6}}, "", {rank: {A 1: 2}}]
  not at 5: [{A: {field: [bone-hound], standby: 5}}, "", {}]
bloat-toad:
  draws as it falls: [{A: {leader: bloat-toad, hand: [elite]}}, lead elite, {A: {hand: [pawn]}}]
  not at the end of a round: [{A: {leader: bloat-toad}}, pass; pass, {A: {hand: []}}]
iron-vine:
  buries one each turn: [{turn: B, A: {field: [iron-vine]}}, pass, {A: {standby: 1, deck: 4}}]
echo-bat:
  is stronger after a lost round: [{scores: [[3, 4]], A: {field: [echo-bat]}}, "", {bonus: {A 1: 2}}]
  not after a draw: [{scores: [[4, 4]], A: {field: [echo-bat]}}, "", {}]
gulper:
  eats an ally: [{}, place IT, {bonus: {A 1: 6}, A: {leader: null, standby: [pawn]}}]
  goes hungry alone: [{A: {leader: null}}, place IT, {A: {leader: gulper}}]
acid-spitter:
  weakens by a quarter of its standby: [{A: {standby: 11}}, place IT, {bonus: {B leader: -2}}]
splitting-ooze:
  brings a bronze unit back as it falls: [{turn: B, A: {leader: hero, field: [splitting-ooze], standby: [gunner]}, B: {hand: [snipe]}}, place snipe, {A: {field: [gunner], standby: [splitting-ooze]}}]
grave-moth:
  eats an ally for a card and a rank: [{A: {field: [grave-moth], firepower: 6}}, use 1, {rank: {A 1: 2}, A: {leader: null, hand: 1}}]
trapdoor-widow:
  boosts hidden allies while leading: [{A: {leader: trapdoor-widow, field: [pawn hidden, pawn]}}, "", {bonus: {A 1: 2}}]
dormant-titan:
  wakes in round three: [{scores: [[3, 4], [4, 3]], A: {field: [dormant-titan]}}, "", {rank: {A 1: 2}}]
  sleeps in round two: [{scores: [[3, 4]], A: {field: [dormant-titan]}}, "", {}]
toxic-marsh:
  weakens midrange, buries and draws: [{B: {field: [ranger]}}, play IT, {bonus: {B 1: -2}, A: {hand: 1, standby: 2}}]
blood-moon:
  promotes melee, buries and draws: [{B: {field: [ranger]}}, play IT, {rank: {A leader: 2, B leader: 2}, A: {hand: 1, standby: 2}}]
feeding-frenzy:
  trades a unit for two cards: [{}, play IT, {A: {leader: null, hand: 2}}]
unearth:
  buries 2, then heals: [{A: {deck: [hero, giant], field: [pawn]}}, play IT, {A: {field: [pawn, hero], standby: [giant, unearth]}}]
mutation:
  promotes, buries and draws: [{}, play IT, {rank: {A leader: 2}, A: {hand: 1, standby: 2}}]
parasite-crown:
  gives 1 for every 3 in standby: [{A: {standby: 8}}, play IT, {bonus: {A leader: 2}}]
egg-sac:
  boosts: [{}, play IT, {bonus: {A leader: 2}}]
  draws as its unit falls: [{A: {leader: {card: pawn, equipment: [egg-sac]}, hand: [elite]}}, lead elite, {A: {hand: [pawn], standby: 2}}]
