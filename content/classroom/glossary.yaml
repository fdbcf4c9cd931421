# A table's word list has those of these words that its pages print, with its plot's and its kinds' own.

headings:
  case_file: [handout, detective]
  clue_page: [handout, detective, exhibit, statement, suspect, "false", slip out]
  worksheet: [handout, detective, exhibit, culprit, claim, evidence, innocent, handbook, sketch]
  last_clue: [handout, detective, exhibit, accusation, clue]

words:
  according to: as told by
  accusation: saying who did it
  alley: a narrow street
  amaze: to surprise very much
  Antarctica: the icy land at the South Pole
  antique: old, and worth money
  apprentice: someone who is learning a job
  architect: someone who plans buildings
  attic: a room under the roof
  badge: a small sign that you wear
  bald: with no hair
  ban: to say that something is not allowed
  baker: someone who makes bread
  bandage: cloth that is tied around an arm or leg
  bandstand: a park stage for music
  barn: a big farm building
  barnacle: a small shell that sticks to boats
  barrow: a small cart that you push
  bathtub: what you sit in to have a bath
  beekeeper: someone who keeps bees
  berry: a small, soft fruit
  billion: a thousand million
  blackberry: a small, black fruit
  blacksmith: someone who makes things from iron
  boatyard: a place where boats are fixed
  bog: soft, wet ground
  bolt: a metal pin that holds things shut or together
  bong: the sound of a big bell
  bonny: pretty
  bookbinder: someone who puts covers on books
  bookmobile: a library in a bus
  booth: a very small room or shop
  bray: to make a donkey's noise
  bun: a small, round, sweet bread
  buzz: to make a bee's noise
  cactus: a desert plant with sharp points
  cameraman: a man who makes films
  caretaker: someone who looks after a building
  carpenter: someone who makes things from wood
  cart: a box on wheels
  ceiling: the top of a room
  cellar: a room under a building
  challenger: the one who asks for proof
  cheat: to break the rules to win, or someone who does
  chemist: someone who makes medicines
  chevrons: stripes like a V, on a tire or heel
  chief: the leader
  chimney: a pipe that takes smoke out
  chip: to break a small piece off
  choppy: with many small waves
  chord: some notes played together
  claim: what you say is true
  clang: a loud metal noise
  clank: the noise of metal hitting metal
  clue: something that helps you find the answer
  collector: someone who buys and keeps special things
  comet: a ball of ice in space, with a tail
  cookbook: a book about how to cook
  council: the people who run a town
  courier: the one who carries a message
  courthouse: the building where a judge works
  copper: a red-brown metal
  cowboy: a man on a horse who looks after cows
  crab: a sea animal that walks sideways
  crack: a thin break, or its sharp noise
  creak: the noise of an old door
  crept: moved slowly and quietly
  crust: the hard outside of bread
  cuff: the end of a sleeve
  culprit: the person who did it
  dawn: when the sun comes up
  dealer: someone who buys and sells things
  deck: the floor of a boat
  defender: the one who speaks up for others
  delicate: easy to break, or light in color
  deliver: to take things to people
  delivery: taking things to people
  dent: a place where something is pushed in
  depot: where buses or goods are kept
  detective: someone who finds out who did it
  diner: a small, cheap restaurant
  ding: the sound of a small bell
  dining: eating
  ditch: a long, low hole beside a road
  dollhouse: a toy house
  dong: the sound of a bell
  donkey: an animal like a small horse
  doorstep: the step outside a door
  doughnut: a sweet cake like a ring
  downhill: down a hill
  dragon: a story animal that breathes fire
  drain: a pipe that takes dirty water away
  drip: to fall in drops
  echo: a sound that comes back
  evidence: facts that show what is true
  exhibit: a clue with a number
  expedition: a long trip to explore
  explorer: someone who travels to find new places
  fairground: the place where a fair is
  "false": not true
  ferry: a boat that carries people across water
  fetch: to go and get
  firewood: wood for a fire
  flip: to turn over in the air
  floorboard: a piece of a wood floor
  foghorn: a loud horn that warns ships
  footprint: the mark that a foot leaves
  foreman: the leader of some workers
  forge: a place to work hot iron, or to make a false copy
  forger: someone who makes false copies
  forgery: a false copy
  fussy: hard to please
  galoshes: rubber shoes for rain
  gatekeeper: someone who guards a gate
  geese: more than one goose
  gingerbread: a sweet, spicy cake
  glue: something that sticks things together
  gnome: a little man in stories
  goat: a farm animal with horns
  goose: a big bird with a long neck
  grand: big and fine
  grip: to hold hard
  grocer: someone who sells food
  grocery: a food shop
  guilt: having done the bad thing
  gull: a sea bird
  halfway: in the middle
  handbook: a small book that tells you how
  handout: a page from your teacher
  hardware: tools and nails
  hatbox: a box for a hat
  hay: dry grass
  haystack: a big pile of dry grass
  heap: a pile
  heave: to pull or lift hard
  hen: a female chicken
  henhouse: a house for chickens
  herring: a small sea fish
  hinge: the part that a door turns on
  hippo: a very big river animal
  hive: a home for bees
  homemade: made at home
  honk: to make the noise of a goose or a car
  hood: a cover for a head, or for a car's engine
  hornet: a big insect that stings
  horseshoe: a U of iron for a horse's foot
  hose: a long, soft pipe for water
  howl: to make a long, loud cry
  hum: to sing with your mouth shut
  hump: a round part that sticks up
  iceman: a man who sells ice
  innocent: did not do it
  inspector: someone whose job is to check things
  insult: something rude
  insurance: money paid to you if things go wrong
  inventor: someone who thinks of new machines
  jeweler: someone who sells rings
  jig: a quick dance
  juggle: to keep throwing and catching things
  juggler: someone who throws and catches for a show
  keeper: someone who looks after something
  knot: a place where string is tied
  label: a small paper with a name on it
  lace: a string that ties a shoe
  landlady: a woman who rents you a room
  latch: a small bar that holds a door shut
  laundry: clothes to wash, or a place that washes them
  leak: a hole that lets water out
  librarian: someone who works in a library
  lid: a top that opens
  lighthouse: a tower with a light for ships
  llama: a woolly animal with a long neck
  locker: a small cupboard with a lock
  locksmith: someone who fixes locks
  loft: a room under the roof
  lump: a piece with no clear shape
  lumpy: not smooth
  magnifying glass: a glass that makes things look bigger
  mechanic: someone who fixes cars
  mender: someone who fixes things
  meteorite: a rock that fell from space
  mighty: very strong
  milkman: a man who brings milk
  milkshake: a cold, sweet milk drink
  moonbeam: light from the moon
  mop: to wash a floor
  moth: a night insect like a butterfly
  mover: someone who moves furniture
  neither: not one and not the other
  nephew: your brother's or sister's son
  nest: a bird's home
  newsreel: a short news film
  niece: your brother's or sister's daughter
  notch: a small cut in an edge, like a V
  nut: a hard seed, or a metal ring for a bolt
  oar: a long stick for moving a boat
  oat: a grain that people and horses eat
  operator: someone who works a machine
  overdue: late
  owl: a bird that hunts at night
  packet: a small paper bag
  padlock: a lock that you can take off
  pancake: a thin, flat cake
  panda: a black and white bear
  pantry: a small room for food
  parade: people marching for a show
  parrot: a bird that can talk
  pastry: the outside of a pie
  patch: a small piece of ground or cloth
  pattern: shapes that repeat
  pawnshop: a shop that lends money for your things
  pebble: a small stone
  pedal: the part that your foot pushes
  peel: to take the skin off
  penguin: a black and white bird that swims
  pickle: a vegetable kept in vinegar
  pigeon: a gray city bird
  pirate: a robber at sea
  plink: a small, high sound
  plumber: someone who fixes water pipes
  poke: to push with a finger or stick
  polar: from the coldest parts of the world
  polish: to make shiny, or the cream for it
  pony: a small horse
  poppy: a red flower
  porch: a place with a roof, outside a door
  porter: someone who carries bags
  pose: to stay still for a picture
  pouch: a small bag
  priceless: worth very much money
  prod: to push with a finger or stick
  professor: a university teacher
  prune: a dried plum
  pudding: a soft, sweet food
  puddle: a little water on the ground
  puff: a little air or smoke, or a light cake
  pumpkin: a big, round, orange vegetable
  quilt: a warm bed cover
  radish: a small, red vegetable
  raindrop: one drop of rain
  rake: to make the ground smooth with a tool
  recipe: words that tell you how to cook something
  refund: money paid back
  rhyme: words that end with the same sound
  rink: a place for skating
  rival: someone who wants to beat you
  roar: to make a lion's noise
  rocket: a machine that flies up very fast
  rooster: a male chicken
  rub: to press and move your hand over
  rust: the brown on old, wet iron
  rusty: brown from being old and wet
  sabotage: breaking something on purpose
  sack: a big bag
  sail: to go by boat, or the cloth on one
  sandcastle: a castle made of sand
  sardine: a small fish
  scarecrow: a false person that scares birds away
  scoop: to lift with a big spoon
  scooter: a board on wheels, with a handle
  scorekeeper: someone who writes down the points
  scrape: to rub with something hard
  screech: a loud, high noise
  scribe: the one who writes
  sculptor: someone who makes statues
  seagull: a sea bird
  seal: a sea animal, or to close tightly
  serpent: a big snake
  shaky: not steady
  shelve: to put on a shelf
  shield: a shape that is flat on top and pointed below
  shoo: to chase away
  shush: to say "be quiet"
  sketch: to draw quickly
  slam: to shut with a loud noise
  slap: to hit with a flat hand
  slip out: to go out quietly
  slipperier: harder to hold or stand on
  slot: a thin hole
  snail: a small, slow animal with a shell
  snowdrift: a deep pile of snow
  soak: to make very wet
  soapbox: a wood box, used to make a toy car
  soapy: covered in soap
  spare: extra
  speck: a very small spot
  squeak: a short, high noise
  stack: to make a pile
  stain: to leave a mark of color
  starlight: light from the stars
  statement: what someone says happened
  stationmaster: the boss of a train station
  stern: very serious
  stiff: hard to move
  stitch: one loop of sewing, or to sew
  stock: the things that a shop has
  streetcar: a bus that runs on rails
  stub: the half of a ticket that stays in the book
  studs: small round bumps, on a tire or heel
  studio: a room for making pictures or art
  supervisor: a boss
  suspect: someone who may have done it, or to think so
  swamp: soft, wet land
  swan: a big, white water bird
  swap: to change places
  sweep: to clean with a brush
  sweeper: someone who cleans with a brush
  swept: cleaned with a brush
  switchboard: a desk for joining phone calls
  swung: moved from side to side
  syrup: thick, sweet sugar water
  tag: a small label
  tangle: to twist together
  teddy: a toy bear
  telegram: a short message sent by wire
  telegraph: a machine that sends messages by wire
  theft: stealing
  timekeeper: the one who checks the times
  tire: the rubber ring around a wheel
  token: a piece of metal, used like a coin
  tooth fairy: in stories, she pays for a lost tooth
  torn: pulled into pieces
  tornado: a very strong, turning wind
  tortoise: a slow animal with a shell
  tow: to pull a car
  track: the mark that a wheel or foot leaves
  tractor: a farm machine that pulls things
  tray: a flat thing for carrying food
  treehouse: a small house in a tree
  tricycle: a bike with three wheels
  trombone: a long horn for music
  trophy: a cup for a winner
  trout: a river fish
  tub: a big, open pot
  tuba: a very big horn for music
  tug: to pull, or a boat that pulls ships
  tugboat: a boat that pulls ships
  tuner: someone who makes a piano sound right
  turnip: a round, white vegetable
  turnstile: a gate that turns, for one person
  tweezers: a tool for picking up tiny things
  typewriter: a machine that prints letters when you press keys
  typist: someone whose job is typing
  unlock: to open with a key
  untangle: to undo knots
  urgent: cannot wait
  usher: someone who shows you to your seat
  valve: a tap on a pipe
  vanish: to disappear
  verse: part of a song or poem
  vet: an animal doctor
  vine: a long plant that climbs
  walrus: a big sea animal with two long teeth
  waltz: a slow, turning dance
  wardrobe: a cupboard for clothes
  warehouse: a big building for storing things
  wasp: a yellow and black insect that stings
  weed: to pull up wild plants
  wheelbarrow: a small cart with one wheel
  whizz: to go very fast
  willow: a tree with long, hanging branches
  windmill: a building with arms that turn in the wind
  wipe: to clean with a cloth
  witness: someone who saw or heard it
  wobble: to move from side to side
  wolf: a wild animal like a big dog
  wrench: a tool for turning bolts
  yo-yo: a toy that goes up and down on a string
  zebra: a wild horse with stripes
  zipper: it closes a coat with two rows of teeth
