# Ideas for the three targets of a case rolled by hand: a d6 of each, for every type of case.
seeds:
  homicide:
    person:
      - A laundress who was given a rug to clean, and five dollars
      - The insurance adjuster who paid the claim in one day
      - A parking attendant who has started wearing good shoes
      - The victim's bridge partner, who had a train ticket ready
      - An embalmer who had to use more wax than he expected
      - A night nurse across the court, who never pulls her shade
    place:
      - A garage with one freshly painted wall
      - The locker room of a shuttered athletic club
      - A cabin at Big Bear, rented for the wrong season
      - The freight elevator that was out of order for one night
      - A drained swimming pool behind a house for sale
      - The last bungalow in an auto court, off the books since March
    record:
      - A will, witnessed by two people who were in Reno that day
      - The ambulance trip sheet, with a stop that nobody mentions
      - A pawn ticket for a watch that was buried with its owner
      - A druggist's poison book, signed left-handed
      - The florist's order for the wreath, dated a day early
      - A street photographer's proof, with a clock in it
  disappearance:
    person:
      - Whoever is still feeding the cat
      - A Pullman porter who made up a berth that nobody slept in
      - The notary who witnessed a power of attorney in a parked car
      - A secondhand dealer with a familiar overcoat in the window
      - The stand-in who has been mailing the postcards
      - A former spouse who stopped asking for the alimony
    place:
      - A checkroom at the bus depot, where one bag is paid up to Christmas
      - A date ranch near Indio that takes no visitors
      - A houseboat with its windows soaped
      - The projection booth of a theater closed for repairs
      - A turnout on Mulholland, with two sets of tracks in and one out
      - An attic over a dancing school, with a cot and a hot plate
    record:
      - A change-of-address card in somebody else's writing
      - A library book, returned from a branch forty miles off
      - An optician's order for new lenses in an old prescription
      - The milkman's route book, stopped in advance
      - A steamship passenger list with one name typed over another
      - A savings passbook, drawn on every second Tuesday
  vice:
    person:
      - The blackboard boy from a horse parlor, who forgets no figure
      - A veterinarian who orders morphine for more horses than he sees
      - The darkroom hand who keeps one extra print of everything
      - A dealer fired from a Gardena card club for being honest
      - The collector who calls on Fridays with a church envelope
      - A bank teller who has been paying for a year and cannot go on
    place:
      - A barbershop with two chairs and eleven telephones
      - A water taxi landing that is busiest after midnight
      - The hotel room with a mirror on the wrong wall
      - A candy factory whose night shift makes no candy
      - A moving van where the dice game never parks twice
      - The steam room where the payments change towels
    record:
      - A shoebox of markers, one signed by a judge
      - A pad of prescriptions from a doctor two years dead
      - Six negatives, filed under Weddings
      - The wire service's bill, made out to a flower shop
      - A calendar of raids, written up a month ahead
      - A personal column in which the same ad runs at rising prices
  corruption:
    person:
      - The contractor who bid lowest and lost three times
      - A commissioner's driver, who carries the lunch pail in and out
      - A widow who is on the city payroll as a steam fitter
      - The surveyor who was told to move his stakes
      - A stenographer who kept taking notes after they said to stop
      - The brother-in-law in whose name everything is
    place:
      - A bean field that the freeway will shortly need
      - A county warehouse, full on paper
      - The duck club where the vote was really taken
      - A new school with a crack you can put your hand in
      - A paving company whose whole premises is a mail slot
      - The cabin cruiser that a clerk bought on sixty a week
    record:
      - Three sealed bids from one typewriter
      - A deed recorded eleven minutes before the zoning changed
      - The weigh tickets for gravel that never left the pit
      - A Christmas list, with sums beside the names
      - Minutes of a meeting held on a day the hall was shut
      - The stubs from a testimonial dinner that nobody attended
  territorial-incident:
    person:
      - A tow truck driver who was paid to haul a wreck two blocks
      - The fry cook whose window faces both city and county
      - A motorman who stopped where there is no stop
      - The rookie who wrote down the true address
      - A jukebox route man who pays two outfits for one street
      - The county mapmaker who was asked to check a line, then not to
    place:
      - A roadhouse with the bar in the county and the door in the city
      - The middle span of a bridge over the river
      - A storm drain that comes out under somebody else's badge
      - A rail spur that belongs to the harbor and is swept by no one
      - The vacant lot where two prowl cars meet for coffee
      - An oil lease with a gate at either end
    record:
      - Two radio logs, nine minutes apart
      - A photograph of the body with the boundary post on its other side
      - The annexation map, with a strip inked in by hand
      - A repair bill for a fender with official paint on it
      - A treaty between two outfits, on the back of a menu
      - The property slip for a gun that both departments say they returned
  cold-case:
    person:
      - The juror who held out for two days and then bought a house
      - A prison chaplain who has been released from a promise
      - Somebody who was declared dead, and sells real estate in Fresno
      - The maid who was sent home to Oregon before the inquest
      - The caller who orders lilies for one grave every June
      - A court reporter who can still read her old shorthand
    place:
      - A speakeasy, bricked up with the glasses on the bar
      - The bed of a reservoir, dry for the first time in years
      - A house that was moved whole to another street
      - The backstage of a burned-out tent show, in winter storage
      - A citrus grove where one tree does better than the rest
      - A wartime barracks, sold for lumber and half pulled down
    record:
      - A roll of film left in a camera bought at auction
      - A letter just delivered from behind a post office radiator
      - The ration book that somebody went on using
      - A dentist's chart that does not fit the one they buried
      - A home recording of a birthday party, with a quarrel behind it
      - The Weather Bureau's sheet for a night the witness called moonlit
