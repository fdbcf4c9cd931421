# The City's people, by the way their families came. `older` names are for those born before 1905.
heritages:
  old-town:
    weight: 4
    surnames: [Aldermoor, Brandreth, Culpin, Dray, Ebbing, Fallowes, Garrick, Harkaway, Inchbald,
      Jessamy, Lacewell, Mordaunt, Nettleby, Pargeter, Quarles, Rooke, Sallis, Thrale, Wace]
    men:
      older: [Ambrose, Barnaby, Crispin, Edric, Gideon, Hob, Jory, Lucan, Osric, Piers, Silvan]
      younger: [Alban, Corin, Denzil, Emery, Fulke, Hale, Merrick, Ned, Rafe, Wystan]
    women:
      older: [Avis, Bettany, Dorcas, Edda, Griselda, Hester, Lettice, Maud, Philippa, Ursula]
      younger: [Clemence, Elspeth, Fenella, Jessa, Linnet, Nell, Rue, Sabeth, Thomasin]
  upriver:
    weight: 3
    surnames: [Adlersk, Brezny, Czerin, Dravec, Eszter, Gorlitz, Halasz, Jelin, Kovarik, Lenz,
      Morav, Novotny, Pilz, Radomir, Strelka, Tesar, Ulm, Wenzel, Zelenka]
    men:
      older: [Anton, Bohumil, Dusan, Emil, Ferenc, Havel, Kasimir, Lazar, Milos, Vaclav]
      younger: [Andor, Bruno, Gregor, Janos, Karel, Nikol, Pavel, Radek, Stefan]
    women:
      older: [Agata, Bozena, Dagmar, Hedvika, Irma, Ludmila, Marta, Ottla, Vesna, Zofia]
      younger: [Alena, Eliska, Gisela, Jitka, Katrin, Milena, Nadia, Renata, Tereza]
  over-the-water:
    weight: 3
    surnames: [Abara, Bassey, Castellan, Desrosier, Esparo, Farouz, Galvane, Haddane, Ismene,
      Lazaro, Mbeke, Nakhle, Okoro, Perreira, Quiroga, Sarr, Tamura, Wen, Yusra]
    men:
      older: [Anselmo, Basile, Dario, Efrem, Hakim, Isidor, Lucien, Matteo, Rashid, Teodor]
      younger: [Amadou, Cesar, Felix, Jiro, Kofi, Nuno, Paulo, Sami, Yusef]
    women:
      older: [Amara, Benedita, Celeste, Delphine, Farida, Honorine, Luz, Miriam, Perpetua, Suyin]
      younger: [Adaeze, Calla, Esme, Hana, Leila, Noor, Paloma, Rosalba, Yara]
