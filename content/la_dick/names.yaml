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
    surnames: [Ahearn, Boylan, Brannigan, Corrigan, Culhane, Devlin, Dolan, Egan, Fallon, Feeney,
      Garrity, Gilhooly, Hanrahan, Hurley, Keane, Kinsella, Lanigan, Loftus, McGinty, Mulvey,
      Noonan, Nugent, Phelan, Quilty, Rafferty, Riordan, Scanlon, Sheedy, Tierney, Tully, Whalen]
    men:
      older: [Aloysius, Bernard, Cornelius, Daniel, Dennis, Eamon, Edmund, Francis, Gerald, Hugh,
        Ignatius, Jeremiah, Lawrence, Malachy, Owen, Patrick, Terence, Vincent]
      younger: [Arthur, Brian, Charles, Dennis, Desmond, Emmett, Francis, Gerard, Hugh, James,
        Kevin, Leo, Michael, Neil, Owen, Patrick, Raymond, Thomas, Vincent]
    women:
      older: [Agnes, Bridget, Catherine, Delia, Ellen, Frances, Gertrude, Honora, Julia, Kate,
        Lizzie, Maeve, Margaret, Nora, Oona, Sabina, Teresa, Winifred]
      younger: [Aileen, Bernice, Cecilia, Deirdre, Eileen, Frances, Geraldine, Irene, Joan,
        Kathleen, Loretta, Maureen, Moira, Noreen, Patricia, Rita, Sheila, Una]

  mexican:
    weight: 15
    surnames: [Acosta, Arellano, Barragán, Bustos, Carrasco, Cisneros, Delgado, Duarte, Escobedo,
      Esparza, Fierro, Gallegos, Guerrero, Herrera, Huerta, Ibarra, Jaramillo, Ledesma, Lozano,
      Montoya, Murillo, Nájera, Ochoa, Olvera, Pacheco, Quiroz, Rentería, Robles, Saldaña, Sotelo,
      Tafoya, Treviño, Uribe, Valadez, Vasquez, Ybarra, Zamora]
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
    surnames: [Alston, Batiste, Broussard, Coles, Crenshaw, Dabney, Dupree, Easley, Epps, Fairley,
      Fontenot, Gaither, Grigsby, Hairston, Hubbard, Ivey, Jeffries, Kirkland, Lattimore, Lyles,
      Mabry, Mosby, Nettles, Odom, Pettiford, Purnell, Quarles, Rountree, Royster, Spruill, Stovall,
      Tisdale, Toomer, Vaughn, Whitfield, Wilburn, Yancey]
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
      Ferrante, Fiorito, Gallucci, Greco, Imperato, Lanza, Lombardo, Mancuso, Marchetti, Nardone,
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

  german:
    weight: 5
    surnames: [Albrecht, Bruckner, Dressel, Eckhart, Fiedler, Gerlach, Hoffner, Immel, Jaeger,
      Kessel, Kruger, Lutz, Metzger, Nagel, Oberholt, Pfeiffer, Reinke, Ritter, Schroeder, Stroebel,
      Trautman, Unger, Vogel, Wendt, Ziegler]
    men:
      older: [Anton, Bruno, Conrad, Dietrich, Emil, Fritz, Gustav, Herman, Jacob, Karl, Ludwig, Max,
        Norbert, Otto, Peter, Rudolph, Siegfried, Theodore, Ulrich, Victor, Wilhelm]
      younger: [Albert, Bernard, Carl, Delbert, Edwin, Frederick, Gerhard, Harold, Irwin, Julius,
        Kurt, Louis, Melvin, Norbert, Oscar, Paul, Roland, Sylvester, Theodore, Vernon, Walter]
    women:
      older: [Augusta, Bertha, Christina, Dorothea, Elsa, Frieda, Gerda, Hedwig, Ida, Johanna,
        Katharine, Lena, Minna, Nettie, Ottilie, Pauline, Rosa, Sophie, Tillie, Ursula, Wilma]
      younger: [Arlene, Berta, Carla, Doris, Elsie, Freda, Gretchen, Hilda, Irma, Janice, Kathryn,
        Lorraine, Marlene, Norma, Paula, Renate, Selma, Trudy, Ursula, Verna, Wilma]

  scandinavian:
    weight: 4
    surnames: [Ahlgren, Amdahl, Bergstrom, Carlsen, Dahlberg, Engstrom, Forsberg, Gunderson,
      Halvorsen, Iverson, Jorgensen, Knudsen, Lindahl, Moberg, Nyquist, Ostlund, Palmquist,
      Rasmussen, Sundberg, Thorsen, Ulven, Vikander, Westlund]
    men:
      older: [Anders, Bernt, Christian, David, Einar, Fredrik, Gustav, Hans, Ivar, Jens, Knut, Lars,
        Magnus, Nils, Olaf, Peter, Ragnar, Sigurd, Torvald, Victor]
      younger: [Arne, Bernard, Carl, Donald, Erik, Folke, Gunnar, Harold, Ivar, Julius, Kermit,
        Leif, Melvin, Norman, Oscar, Paul, Rolf, Sven, Thor, Vernon, Walter]
    women:
      older: [Alma, Borghild, Christina, Dagmar, Elsa, Frida, Gerda, Hulda, Inga, Johanna, Karin,
        Lena, Marta, Nora, Olga, Petra, Ragna, Signe, Thora, Valborg]
      younger: [Astrid, Britta, Carla, Dagny, Elsie, Freda, Greta, Hilda, Ingrid, Janice, Karen,
        Linnea, Marlys, Norma, Olive, Phyllis, Ruth, Sigrid, Thelma, Verna]

  japanese:
    weight: 5
    surnames: [Aoki, Arakawa, Doi, Endo, Fujii, Furukawa, Goto, Hamada, Hirano, Ikeda, Ishida,
      Iwata, Kaneko, Kubota, Maeda, Morita, Nagata, Nomura, Ogawa, Okada, Sakai, Shimizu, Takeda,
      Tanaka, Uchida, Ueno, Wada, Yamane, Yoshida]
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
    surnames: [Chan, Cheung, Chinn, Der, Eng, Fong, Fung, Gee, Hom, Hong, Jeong, Jung, Kwan, Kwong,
      Leong, Lew, Louie, Lum, Mah, Moy, Ning, Ong, Pang, Quan, Quon, Soohoo, Tsang, Wong, Woo, Yee,
      Yuen]
    men:
      older: [Albert, Bing, Chung, Dai, Edward, Foon, George, Hing, Joseph, Kai, Lok, Ming, Nam,
        Pak, Sik, Thomas, Wah, Yau]
      younger: [Allen, Arthur, Bennett, Calvin, David, Edwin, Franklin, Gilbert, Herbert, Howard,
        Irving, Kenneth, Lester, Milton, Nelson, Philip, Raymond, Stanley, Wilbur]
    women:
      older: [Ada, Bessie, Choy, Dora, Emma, Gim, Hoi, Ida, Kam, Lai, Lan, Mei, Nellie, Olive, Siu,
        Wai, Ying]
      younger: [Alice, Beatrice, Clara, Dorothy, Edna, Esther, Florence, Gladys, Helen, Irene,
        Jennie, Lillian, Mabel, Marian, Nellie, Pauline, Rosalie, Stella, Vivian]

  filipino:
    weight: 2
    surnames: [Abad, Aquino, Balagot, Bautista, Castro, Corpuz, Dacanay, Dizon, Espiritu, Fajardo,
      Galang, Gorospe, Hidalgo, Ilagan, Javier, Lagasca, Lazaro, Manalo, Mendoza, Navarro, Ocampo,
      Pascua, Quinto, Rabanal, Soriano, Tolentino, Umali, Valdez, Yabut]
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
    surnames: [Arslanian, Avakian, Bedrosian, Boyajian, Chakerian, Davidian, Donabedian, Elmasian,
      Farsakian, Garabedian, Gulesian, Hagopian, Israelian, Janian, Kazarian, Krikorian, Levonian,
      Manoogian, Minasian, Nalbandian, Ohanian, Papazian, Rustigian, Sarkisian, Tashjian, Terzian,
      Vartanian, Yeramian, Zakarian]
    men:
      older: [Aram, Armenak, Bedros, Dikran, Elias, Garabed, Hagop, Hovsep, Kevork, Krikor, Levon,
        Mihran, Nishan, Onnig, Parsegh, Sarkis, Toros, Vahan, Yervant, Zaven]
      younger: [Ara, Armen, Berj, Charles, Diran, Edward, George, Haig, Jacob, Karnig, Leon,
        Michael, Nubar, Oscar, Paul, Richard, Suren, Vartan, Zaven]
    women:
      older: [Araxie, Anush, Berta, Dora, Elmas, Gulizar, Hasmig, Iris, Lusin, Mariam, Nevart,
        Ovsanna, Perouz, Rebecca, Satenig, Takouhi, Varteni, Yeva, Zabel]
      younger: [Alice, Anahid, Beatrice, Clara, Diana, Elize, Florence, Gladys, Hasmig, Isabel,
        Lucy, Margaret, Nevart, Queenie, Roxie, Seta, Sona, Vera, Zabel]

  croatian:
    weight: 1
    surnames: [Antich, Babich, Carevich, Dragich, Franich, Grubich, Ivancich, Jurich, Kovach,
      Lovrich, Matulich, Novak, Orlich, Petrich, Radich, Stanich, Tomich, Vidovich, Zorich]
    men:
      older: [Ante, Bartol, Dinko, Filip, George, Ivan, Josip, Kuzma, Luka, Marko, Nikola, Petar,
        Roko, Stipe, Toma, Vinko]
      younger: [Andrew, Ben, Charles, Dominic, Emil, Frank, George, Ivan, Joseph, Luke, Martin,
        Nicholas, Paul, Rudolph, Stephen, Tony, Vincent]
    women:
      older: [Anka, Barbara, Cecilia, Danica, Eva, Franka, Helena, Ivana, Jelena, Katarina, Lucia,
        Mara, Nevenka, Olga, Perina, Rosa, Slava, Tereza, Vinka, Zorka]
      younger: [Anna, Barbara, Cecilia, Dorothy, Emily, Frances, Gloria, Helen, Irene, Jennie,
        Katherine, Lucy, Mary, Nada, Olga, Pauline, Rose, Stella, Vera, Zora]

  czech:
    weight: 1
    surnames: [Adamek, Bartos, Cermak, Dudek, Fiala, Havel, Janda, Kolar, Liska, Masek, Nemec,
      Novotny, Pavlik, Rybak, Stanek, Tomasek, Urbanek, Vesely, Zelenka]
    men:
      older: [Anton, Bohumil, Cyril, Dominik, Emil, Frank, Gustav, Hynek, Ignatz, Josef, Karel,
        Ladislav, Milos, Otakar, Pavel, Rudolf, Stanislav, Tomas, Vaclav]
      younger: [Albert, Bernard, Charles, Daniel, Emil, Frank, George, Henry, Joseph, Louis, Milo,
        Norman, Otto, Paul, Rudolph, Stanley, Thomas, Victor, William]
    women:
      older: [Anna, Bozena, Cecilia, Dora, Emilie, Frances, Hana, Irma, Josefa, Karolina, Ludmila,
        Marie, Olga, Pavla, Ruzena, Sophie, Tereza, Vlasta, Zdenka]
      younger: [Agnes, Blanche, Clara, Dorothy, Emily, Frances, Georgia, Helen, Irene, Josephine,
        Libby, Mildred, Norma, Olga, Pauline, Rose, Sylvia, Tillie, Vlasta]

  polish:
    weight: 1
    surnames: [Adamski, Bielski, Cybulski, Dombek, Falkowski, Gorski, Jablonski, Kulik, Lisko,
      Majewski, Nowak, Orlowski, Pasek, Rogalski, Sokol, Turek, Urbanski, Wolski, Zaleski]
    men:
      older: [Antoni, Bruno, Casimir, Dominik, Edmund, Felix, Gregory, Henryk, Ignatz, Jan, Karol,
        Leon, Marek, Piotr, Roman, Stefan, Tadeusz, Walter, Zygmunt]
      younger: [Adam, Bruno, Chester, Daniel, Edward, Felix, Gregory, Henry, Joseph, Leon, Matthew,
        Norbert, Peter, Raymond, Stanley, Thaddeus, Victor, Walter]
    women:
      older: [Agata, Barbara, Cecilia, Dorota, Eva, Felicia, Halina, Irena, Jadwiga, Karolina,
        Ludwika, Marianna, Natalia, Paulina, Rozalia, Stefania, Tekla, Wanda, Zofia]
      younger: [Anna, Bernice, Cecilia, Dorothy, Emily, Frances, Genevieve, Helen, Irene, Jennie,
        Lottie, Martha, Natalie, Pauline, Regina, Stella, Theresa, Victoria, Wanda]

  russian:
    weight: 1
    surnames: [Antonoff, Baranoff, Chernin, Danilov, Efimoff, Fedoroff, Gromoff, Ivanoff, Karpoff,
      Lukin, Markoff, Nikitin, Ozeroff, Popoff, Rudin, Samarin, Tolmasoff, Uvaroff, Volkoff, Zotoff]
    men:
      older: [Alexei, Boris, Constantine, Dmitri, Efim, Fyodor, Gregor, Ivan, Kirill, Leonid,
        Mikhail, Nikolai, Oleg, Pavel, Roman, Sergei, Timofey, Vasily, Yakov]
      younger: [Alex, Boris, Constantine, Daniel, Eugene, Fred, George, Ivan, John, Leon, Michael,
        Nicholas, Oleg, Paul, Roman, Serge, Timothy, Vladimir, Walter]
    women:
      older: [Anna, Daria, Elena, Fenya, Galina, Irina, Julia, Katya, Ludmila, Marfa, Nadia, Olga,
        Polina, Raisa, Sofia, Tatiana, Vera, Zoya]
      younger: [Anna, Barbara, Catherine, Dora, Elena, Faye, Galina, Helen, Irene, Julia, Katya,
        Lydia, Marina, Natalie, Olga, Pauline, Sonia, Tamara, Vera, Zina]
