# A timber town in 1959. `older` names are for people born before 1905.
heritages:
  yankee:
    weight: 5
    surnames: [Applegate, Birdsall, Coy, Dunning, Eastlake, Fenn, Goodnow, Hatch, Jessup, Kimball,
      Loomis, Mabie, Nye, Orcutt, Purdy, Rudd, Sill, Thrall, Upham, Vane, Whipple]
    men:
      older: [Alden, Burl, Chester, Elmer, Harmon, Lucius, Milo, Orrin, Thurman, Virgil]
      younger: [Arlo, Boyd, Dwight, Floyd, Glenn, Kermit, Norris, Royce, Vern, Wendell]
    women:
      older: [Adeline, Cora, Effie, Hester, Ida, Mabel, Nettie, Pearl, Verna, Zella]
      younger: [Arlene, Bonnie, Darlene, Faye, Gail, Joyce, Lois, Maxine, Rhoda, Twila]
  nordic:
    weight: 4
    surnames: [Aho, Bergstrom, Dahl, Engen, Fosse, Halvorsen, Kivela, Lund, Moberg, Nyquist,
      Rasmussen, Solberg, Tveit, Wirkkala]
    men:
      older: [Anders, Einar, Gunnar, Ivar, Knute, Nils, Oskar, Sigurd, Toivo]
      younger: [Arne, Carl, Duane, Eino, Harlan, Leif, Milton, Rolf, Waino]
    women:
      older: [Alma, Borghild, Dagny, Gerda, Hulda, Inga, Ragna, Selma, Thora]
      younger: [Astrid, Carol, Elna, Greta, Irene, Karin, Lila, Nora, Sonja]
  central-european:
    weight: 3
    surnames: [Brandt, Cermak, Dvorak, Eberle, Gruber, Hruska, Janda, Krall, Novotny, Pokorny, Ulrich, Zeller]
    men:
      older: [Anton, Bruno, Emil, Fritz, Hugo, Josef, Ludwig, Otto]
      younger: [Conrad, Edwin, Frank, Jerome, Marvin, Rudy, Stanley, Victor]
    women:
      older: [Berta, Clara, Frieda, Hedwig, Lena, Minna, Ottilie, Rosa]
      younger: [Agnes, Blanche, Elsie, Georgia, Lorraine, Mildred, Trudy, Wilma]
  african-american:
    weight: 2
    surnames: [Baskin, Crowder, Easley, Gaither, Hemphill, Ivory, Mayfield, Prewitt, Stallworth, Toliver]
    men:
      older: [Amos, Cyrus, Ezra, Isom, Lafayette, Prince, Rufus]
      younger: [Alvin, Clifton, Harvey, Luther, Nathan, Roland, Wardell]
    women:
      older: [Arletha, Delia, Hattie, Lavinia, Mattie, Ora, Sadie]
      younger: [Bernadine, Claudia, Earline, Juanita, Naomi, Ruby, Vivian]
  mexican:
    weight: 2
    surnames: [Alcala, Barragan, Cordero, Esparza, Galvan, Lozano, Najera, Orozco, Salcido, Urbina]
    men:
      older: [Abundio, Cipriano, Eusebio, Fidel, Macario, Teodoro]
      younger: [Arturo, Ernesto, Gabriel, Ismael, Ruben, Salvador]
    women:
      older: [Antonia, Dolores, Eulalia, Jovita, Natalia, Refugio]
      younger: [Alicia, Celia, Estela, Lupe, Ofelia, Teresa]
  japanese:
    weight: 1
    surnames: [Endo, Fujii, Hamada, Kubota, Morita, Noji, Sato, Tamura, Yasui]
    men:
      older: [Eizo, Genji, Kaoru, Masuo, Shiro, Tomeo]
      younger: [Ben, George, Hiro, Min, Ray, Ted]
    women:
      older: [Chiyo, Haru, Kiku, Matsu, Sada, Yone]
      younger: [Aiko, Emi, Grace, June, Michi, Ruth]
