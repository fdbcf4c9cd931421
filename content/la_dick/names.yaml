# Weights follow Los Angeles in 1948, with the smaller communities rounded up.
# `older` names are for people born before 1905. No given name is also a surname here.
heritages:
  anglo:
    weight: 22
    surnames: [Applegate, Ashcraft, Bascomb, Burdett, Colfax, Crandall, Denholm, Dunning, Eastlake,
      Ellery, Fenwick, Furness, Gaskill, Goodhue, Haskell, Hatcher, Ingersoll, Jessup, Kimbrough,
      Kittredge, Lathrop, Loomis, Maddox, Merriam, Nesbitt, Norcross, Orcutt, Pomeroy, Pruitt,
      Quimby, Renfro, Rudd, Selby, Stroud, Thaxter, Tolliver, Upshaw, Varney, Whitlock, Wickham,
      Yardley]
    men:
      older: [Alden, Ambrose, Burton, Chester, Clarence, Dudley, Elmer, Everett, Floyd, Grover,
        Horace, Ira, Jasper, Lyman, Milton, Newell, Orville, Percy, Rufus, Silas, Thaddeus, Virgil,
        Wilbur]
      younger: [Alvin, Boyd, Clifford, Clyde, Donald, Dwight, Eugene, Floyd, Glenn, Gordon, Howard,
        Irwin, Kenneth, Lloyd, Merle, Neil, Orrin, Philip, Roger, Russell, Stanley, Theodore,
        Vernon, Wendell]
    women:
      older: [Adelaide, Agatha, Blanche, Clara, Cora, Dora, Edith, Effie, Florence, Gertrude,
        Harriet, Ida, Josephine, Lavinia, Mabel, Maude, Nettie, Ora, Prudie, Rowena, Sophronia,
        Thirza, Verna, Winifred]
      younger: [Arlene, Barbara, Beverly, Claire, Doris, Elaine, Evelyn, Frances, Gwen, Helen,
        Imogene, Janet, Joyce, Lois, Lorna, Marjorie, Maxine, Nadine, Phyllis, Roberta, Shirley,
        Thelma, Vivian, Wanda]

  irish:
    weight: 10
    surnames: [Ahearn, Boylan, Brannigan, Coughlin, Culhane, Devlin, Dolan, Egan, Fallon, Feeney,
      Garrity, Gilhooly, Hanrahan, Hurley, Keogh, Kinsella, Lanigan, Loftus, McGinty, Mulvey,
      Noonan, Nugent, Phelan, Quilty, Rafferty, Riordan, Scanlon, Sheedy, Tierney, Twomey, Whalen]
    men:
      older: [Aloysius, Bernard, Cornelius, Daniel, Dennis, Eamon, Edmund, Francis, Gerald, Hugh,
        Ignatius, Jeremiah, Lawrence, Malachy, Owen, Patrick, Terence, Vincent]
      younger: [Aidan, Brian, Conor, Dennis, Desmond, Emmett, Francis, Gerard, Hugh, James, Kevin,
        Leo, Michael, Neil, Owen, Patrick, Raymond, Thomas, Vincent]
    women:
      older: [Agnes, Bridget, Catherine, Delia, Ellen, Frances, Gertrude, Honora, Julia, Kate,
        Lizzie, Maeve, Margaret, Nora, Oona, Sabina, Teresa, Winifred]
      younger: [Aileen, Bernice, Cecilia, Deirdre, Eileen, Frances, Geraldine, Irene, Joan,
        Kathleen, Loretta, Maureen, Moira, Noreen, Patricia, Rita, Sheila, Una]

  mexican:
    weight: 15
    surnames: [Acosta, Arellano, Barragán, Bustos, Carrasco, Cisneros, Delgado, Duarte, Escobedo,
      Esparza, Fierro, Gallegos, Guerrero, Holguín, Huerta, Ibarra, Jaramillo, Ledesma, Lozano,
      Montoya, Murillo, Nájera, Ochoa, Olvera, Pacheco, Quiroz, Rentería, Robles, Saldaña, Sotelo,
      Tafoya, Treviño, Urías, Valadez, Vasquez, Ybarra, Zamora]
    men:
      older: [Anselmo, Aurelio, Benito, Cipriano, Doroteo, Eusebio, Fermín, Gregorio, Hilario,
        Ignacio, Jacinto, Leandro, Macario, Nicanor, Onésimo, Porfirio, Rosendo, Silvestre, Tomás,
        Vicente]
      younger: [Alfonso, Arturo, Benjamín, Carlos, Daniel, Efraín, Ernesto, Felipe, Gilberto,
        Horacio, Ismael, Joaquín, Lorenzo, Manuel, Nicolás, Octavio, Pablo, Ramón, Rubén, Salvador,
        Tomás, Vicente]
    women:
      older: [Amparo, Brígida, Consuelo, Dominga, Eulalia, Felipa, Guadalupe, Herminia, Inez,
        Josefa, Librada, Micaela, Natividad, Otilia, Petra, Refugio, Soledad, Tomasa, Vicenta]
      younger: [Alicia, Amalia, Beatriz, Carmen, Celia, Delfina, Elena, Estela, Francisca, Graciela,
        Hortensia, Inez, Irma, Josefina, Lupe, Margarita, Natalia, Ofelia, Paulina, Raquel, Socorro,
        Teresa, Yolanda]

  black:
    weight: 13
    surnames: [Alston, Batiste, Broussard, Crenshaw, Cuffee, Dabney, Dupree, Easley, Epps, Fairley,
      Fontenot, Gaither, Grigsby, Hairston, Hubbard, Ivey, Jeffries, Kirkland, Lattimore, Lyles,
      Mabry, Mosby, Nettles, Odom, Pettiford, Prioleau, Quarles, Rountree, Royster, Spruill,
      Stovall, Tisdale, Toomer, Vaughn, Whitfield, Wilburn, Yancey]
    men:
      older: [Alonzo, Augustus, Benjamin, Clement, Cornelius, Dempsey, Elijah, Ezra, Felix,
        Granville, Hosea, Isaiah, Julius, Lucius, Moses, Nathaniel, Otis, Prentiss, Rufus, Solomon,
        Thaddeus, Ulysses, Wiley]
      younger: [Alvin, Andrew, Bernard, Calvin, Curtis, Dexter, Elwood, Freddie, Gilbert, Harold,
        Isaac, Jerome, Leon, Lionel, Marcus, Nathan, Oliver, Percy, Roscoe, Sylvester, Theodore,
        Vernon, Wendell]
    women:
      older: [Addie, Alberta, Beulah, Callie, Cordelia, Delphine, Essie, Eula, Flossie, Georgia,
        Hattie, Idella, Jessie, Lula, Mattie, Naomi, Odessa, Parthenia, Rosetta, Sadie, Theodosia,
        Vesta, Zenobia]
      younger: [Althea, Bernice, Claudette, Corinne, Dorothy, Eloise, Ernestine, Freda, Geneva,
        Gloria, Henrietta, Ione, Juanita, Lorraine, Lucille, Mildred, Naomi, Odessa, Pauline,
        Ramona, Sylvia, Thelma, Velma, Yvonne]

  jewish:
    weight: 10
    surnames: [Abelson, Axelrod, Bloch, Brodkin, Chernoff, Dubin, Edelman, Elkin, Feldman, Fishkin,
      Garber, Gelfand, Halpern, Hurwitz, Isenberg, Jaffe, Kessler, Kravitz, Lasker, Lipsky, Mandel,
      Meltzer, Nathanson, Orlov, Perlman, Pinsky, Rabkin, Resnick, Saltzman, Sirota, Teitel, Ullman,
      Wexler, Yellin, Zeitlin]
    men:
      older: [Abraham, Asher, Benjamin, Chaim, David, Emanuel, Felix, Gershon, Hyman, Isidore,
        Jacob, Lazar, Mendel, Morris, Nathan, Oscar, Pincus, Reuben, Samuel, Tobias, Zalman]
      younger: [Aaron, Arnold, Bernard, Carl, David, Eli, Felix, Gerald, Herbert, Irving, Jerome,
        Leonard, Marvin, Murray, Nathan, Oscar, Philip, Reuben, Seymour, Sidney, Theodore]
    women:
      older: [Anna, Bella, Bessie, Celia, Dora, Esther, Frieda, Gussie, Hannah, Ida, Jennie, Leah,
        Minnie, Nettie, Pauline, Rebecca, Sadie, Tillie, Yetta, Zelda]
      younger: [Adele, Beatrice, Charlotte, Deborah, Estelle, Florence, Gloria, Harriet, Irene,
        Judith, Lenore, Miriam, Muriel, Naomi, Phyllis, Rhoda, Selma, Sylvia, Thelma, Vivian]

  italian:
    weight: 7
    surnames: [Abruzzo, Amato, Bellomo, Bonetti, Caputo, Cirillo, Damico, DeLuca, Esposito,
      Ferrante, Fiorito, Gallucci, Greco, Iacono, Lombardo, Lucchesi, Mancuso, Marchetti, Nardone,
      Orsini, Pagano, Petrillo, Quaranta, Rinaldi, Ruggiero, Santoro, Sorrento, Tedesco, Trapani,
      Vitale, Zanetti]
    men:
      older: [Angelo, Attilio, Bruno, Carmine, Domenico, Ettore, Fortunato, Gaetano, Giacomo,
        Ignazio, Luigi, Matteo, Nunzio, Orazio, Pasquale, Rocco, Salvatore, Tullio, Umberto, Vito]
      younger: [Aldo, Anthony, Bruno, Carlo, Dominic, Emilio, Fausto, Gino, Joseph, Louis, Mario,
        Nicholas, Orlando, Paul, Renato, Rocco, Silvio, Thomas, Vincent]
    women:
      older: [Antonia, Assunta, Bianca, Concetta, Domenica, Elvira, Filomena, Giovanna, Ida, Lucia,
        Maddalena, Nunzia, Ottavia, Pierina, Rosaria, Serafina, Teresa, Vincenza]
      younger: [Adeline, Angela, Bianca, Carmela, Delia, Elena, Flavia, Gilda, Isabel, Josephine,
        Lena, Louise, Marie, Nina, Philomena, Rita, Stella, Theresa, Vera, Yolanda]

  german-nordic:
    weight: 9
    surnames: [Ahlgren, Amdahl, Bjork, Bruckner, Carlsen, Dahlberg, Dressel, Eckhart, Engstrom,
      Fiedler, Forsberg, Gerlach, Gunderson, Halvorsen, Hoffner, Iverson, Jaeger, Knudsen, Kroeger,
      Lindahl, Lutz, Metzger, Moberg, Nyquist, Oberholt, Ostrander, Pfeiffer, Rasmussen, Reinke,
      Stroebel, Sundberg, Thorsen, Uhlig, Voigt, Wendt, Ziegler]
    men:
      older: [Anders, Anton, Bertil, Conrad, Dietrich, Einar, Emil, Fritz, Gustav, Herman, Ivar,
        Jens, Knut, Ludwig, Magnus, Nils, Otto, Rudolph, Sigurd, Torvald, Ulrich, Wilhelm]
      younger: [Albert, Arne, Bernard, Carl, Delbert, Edwin, Erik, Frederick, Gunnar, Harold, Ivar,
        Julius, Kurt, Leif, Melvin, Norbert, Oscar, Paul, Roland, Sven, Vernon, Walter]
    women:
      older: [Alma, Augusta, Bertha, Christina, Dagmar, Elsa, Emma, Frieda, Gerda, Hedwig, Hulda,
        Inga, Johanna, Karin, Lena, Minna, Olga, Ottilie, Ragna, Signe, Thora, Wilma]
      younger: [Arlene, Astrid, Berta, Carla, Dagny, Elsie, Erna, Freda, Gretchen, Hilda, Irma,
        Janice, Karen, Lorraine, Marlys, Norma, Paula, Renate, Sigrid, Trudy, Ursula, Verna]

  japanese:
    weight: 5
    surnames: [Aoki, Arakawa, Doi, Endo, Fujii, Furukawa, Goto, Hamada, Hirano, Ikeda, Ishida,
      Iwata, Kaneko, Kubota, Maeda, Morita, Nagata, Nomura, Ogawa, Okada, Sakai, Shimizu, Takeda,
      Tsuji, Uchida, Uyeda, Wada, Yamane, Yoshida]
    men:
      older: [Bunji, Chuzo, Denzo, Eikichi, Fusao, Genzo, Heizo, Isaburo, Jiro, Kenzo, Kumao,
        Matsuo, Naoki, Otokichi, Rinzo, Seiichi, Tokuji, Umeo, Yasuo, Zenji]
      younger: [Akira, Arthur, Benjamin, Daniel, Eiji, Fumio, George, Henry, Hideo, Isamu, James,
        Kenji, Kiyoshi, Minoru, Noboru, Osamu, Paul, Roy, Shigeru, Tadashi, Walter, Yoshio]
    women:
      older: [Asa, Chiyo, Etsu, Fumi, Fusa, Haru, Hatsu, Ito, Kiku, Kiyo, Matsu, Mitsu, Natsu, Riyo,
        Sada, Shizu, Tami, Toku, Ume, Yone]
      younger: [Aiko, Alice, Chiyoko, Dorothy, Emiko, Fumiko, Helen, Hisako, Irene, Janet, Kimiko,
        Lillian, Mary, Michiko, Nobuko, Reiko, Sumiko, Toshiko, Yuriko]

  chinese:
    weight: 3
    surnames: [Chan, Cheung, Chinn, Dea, Eng, Fong, Fung, Gee, Hom, Hong, Jeong, Jue, Kwock, Kwong,
      Leong, Lew, Louie, Lum, Mah, Moy, Ng, Ong, Poon, Quan, Quon, Soohoo, Tsang, Wong, Woo, Yee,
      Yuen]
    men:
      older: [Albert, Bing, Chung, Dai, Edward, Foon, George, Hing, Joseph, Kai, Lok, Ming, Nam,
        Pak, Sik, Thomas, Wah, Yau]
      younger: [Allen, Arthur, Bennett, Calvin, David, Edwin, Franklin, Gilbert, Herbert, Howard,
        Irving, Kenneth, Lester, Milton, Nelson, Philip, Raymond, Stanley, Wilbur]
    women:
      older: [Ada, Bessie, Choy, Dora, Emma, Gim, Hoi, Ida, Kam, Lai, Lan, Mei, Nellie, Oi, Siu,
        Wai, Ying]
      younger: [Alice, Beatrice, Clara, Dorothy, Edna, Esther, Florence, Gladys, Helen, Irene,
        Jennie, Lillian, Mabel, Marian, Nellie, Pauline, Rosalie, Stella, Vivian]

  filipino:
    weight: 2
    surnames: [Abad, Agbayani, Balagot, Bautista, Cabanero, Corpuz, Dacanay, Dizon, Espiritu,
      Fajardo, Galang, Gorospe, Hidalgo, Ilagan, Javier, Lacsamana, Lagasca, Manalo, Mangaoang,
      Navarro, Ocampo, Pascua, Quiambao, Rabanal, Soriano, Tolentino, Umali, Valdez, Yabut]
    men:
      older: [Agapito, Bonifacio, Catalino, Dionisio, Eusebio, Faustino, Gaudencio, Hilario, Isidro,
        Juan, Leoncio, Mariano, Nemesio, Pedro, Rufino, Severino, Teodoro, Vicente]
      younger: [Alfredo, Benigno, Cesar, Domingo, Eliseo, Florencio, Gregorio, Honorio, Isidro,
        Julian, Leonardo, Marcelo, Nestor, Pablo, Ricardo, Simeon, Teofilo, Valentin]
    women:
      older: [Agueda, Basilia, Candida, Dionisia, Eufemia, Fausta, Gregoria, Hilaria, Isidra, Juana,
        Leoncia, Marcela, Nicolasa, Paciencia, Rufina, Segunda, Tomasa, Vicenta]
      younger: [Adelina, Belen, Corazon, Dolores, Estrella, Felisa, Gloria, Herminia, Isabel,
        Julita, Ligaya, Luz, Milagros, Nieves, Pacita, Remedios, Salud, Trinidad, Virginia]

  armenian:
    weight: 2
    surnames: [Arslanian, Avakian, Bedrosian, Boyajian, Chakerian, Davidian, Donabedian, Eskijian,
      Farsakian, Garabedian, Gulesian, Hagopian, Ishkanian, Janigian, Kazarian, Krikorian, Levonian,
      Manoogian, Minasian, Nalbandian, Ohanian, Papazian, Rustigian, Sarkisian, Tashjian, Terzian,
      Vartanian, Yeramian, Zakarian]
    men:
      older: [Aram, Armenak, Boghos, Dikran, Eghia, Garabed, Hagop, Hovsep, Kevork, Krikor, Levon,
        Mihran, Nishan, Onnig, Parsegh, Sarkis, Toros, Vahan, Yervant, Zaven]
      younger: [Ara, Armen, Berj, Charles, Diran, Edward, George, Haig, Jacob, Karnig, Leon,
        Michael, Nubar, Oscar, Paul, Richard, Suren, Vartan, Zaven]
    women:
      older: [Araxie, Arshaluys, Baidzar, Diruhi, Elmas, Gulizar, Haiganush, Isgouhi, Lousin,
        Mariam, Nevart, Ovsanna, Perouz, Rebecca, Satenig, Takouhi, Vartouhi, Yeva, Zabel]
      younger: [Alice, Anahid, Beatrice, Clara, Diana, Elize, Florence, Gladys, Hasmig, Isabel,
        Lucy, Margaret, Nevart, Queenie, Roxie, Seta, Sona, Vera, Zabel]

  slavic:
    weight: 4
    surnames: [Antonov, Babich, Bartos, Cerny, Cvitanich, Dombek, Dragich, Fiala, Gorski, Grbac,
      Hruska, Ivancich, Janda, Jurich, Kovach, Kulik, Lazich, Lisko, Marinov, Matulich, Nemec,
      Novotny, Orlich, Pavlik, Petrich, Radich, Rybak, Sokol, Stanek, Tomasek, Urbanek, Volkoff,
      Wojcik, Zelenka, Zorich]
    men:
      older: [Anton, Bohumil, Casimir, Dmitri, Emil, Fyodor, Gregor, Ignatz, Ivan, Josef, Karel,
        Ladislav, Mikhail, Nikola, Ondrej, Pavel, Radovan, Stanislav, Tadeusz, Vaclav, Zygmunt]
      younger: [Alex, Andrew, Boris, Chester, Daniel, Edward, Emil, George, Ivan, Joseph, Leon,
        Milan, Nicholas, Paul, Rudolph, Stephen, Thaddeus, Vladimir, Walter]
    women:
      older: [Agata, Anka, Bozena, Danica, Elzbieta, Franciska, Halina, Irina, Jadwiga, Katya,
        Ludmila, Marfa, Nadia, Olga, Paraska, Ruzena, Stefania, Tekla, Vlasta, Zofia]
      younger: [Anna, Bernice, Cecilia, Dorothy, Emily, Frances, Genevieve, Helen, Irene, Jennie,
        Lydia, Mildred, Natalie, Olga, Pauline, Regina, Sonia, Tamara, Vera, Wanda, Zora]
