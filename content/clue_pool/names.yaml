# A present-day lake town. Everyone in it was born after 1905, so only `younger` is drawn from.
heritages:
  anglo:
    weight: 5
    surnames: [Ashby, Birdsall, Colfax, Dunning, Ellery, Garrity, Hatch, Keene, Loomis, Pruitt, Rudd, Stroud, Thayer, Whitlock, Yates]
    men:
      older: [Walter]
      younger: [Alan, Brent, Colin, Doug, Evan, Glenn, Joel, Keith, Lyle, Neil, Owen, Paul, Scott, Vince]
    women:
      older: [Edith]
      younger: [Amy, Beth, Carol, Dana, Erin, Gail, Holly, Joan, Kate, Lynn, Megan, Nora, Paula, Sara]
  nordic:
    weight: 3
    surnames: [Aho, Bergstrom, Dahl, Engen, Halvorsen, Jarvi, Koskela, Lindgren, Maki, Nyland, Ostby, Sundquist]
    men:
      older: [Albert]
      younger: [Arne, Carl, Dale, Erik, Gus, Jon, Kurt, Lars, Mark, Nils, Peter]
    women:
      older: [Alma]
      younger: [Annika, Britt, Elsa, Greta, Heidi, Karin, Lena, Marit, Signe]
  african-american:
    weight: 3
    surnames: [Battle, Crenshaw, Dorsey, Freeman, Gaines, Hargrove, Jeffries, Mosley, Pickett, Royster, Tolbert]
    men:
      older: [Amos]
      younger: [Andre, Curtis, Darnell, Isaiah, Jerome, Lamar, Marcus, Nate, Preston]
    women:
      older: [Odessa]
      younger: [Alicia, Camille, Denise, Janelle, Kendra, Monique, Nicole, Simone, Yvette]
  latino:
    weight: 3
    surnames: [Acosta, Barrera, Cordero, Escobar, Fuentes, Ibarra, Lozano, Medina, Quintero, Salcedo, Urbina, Zavala]
    men:
      older: [Benito]
      younger: [Arturo, Diego, Ernesto, Felix, Hector, Javier, Luis, Oscar, Sergio]
    women:
      older: [Amparo]
      younger: [Adriana, Blanca, Celia, Elena, Gloria, Lucia, Marisol, Pilar, Sonia]
  south-asian:
    weight: 2
    surnames: [Bhatt, Chandra, Desai, Iyer, Joshi, Kapoor, Menon, Nair, Rao, Sethi, Varma]
    men:
      older: [Mohan]
      younger: [Anil, Deepak, Hari, Kiran, Manoj, Nikhil, Sanjay, Vijay]
    women:
      older: [Kamala]
      younger: [Anita, Divya, Gita, Leela, Meera, Priya, Sunita, Uma]
  east-asian:
    weight: 2
    surnames: [Cho, Fujita, Huang, Kwon, Lam, Moua, Ngo, Pham, Tran, Vang, Xiong, Yoon]
    men:
      older: [Albert]
      younger: [Alex, Brian, David, Eugene, Henry, Jason, Kevin, Michael, Simon]
    women:
      older: [Alma]
      younger: [Alice, Connie, Emily, Grace, Helen, Julie, Linda, May, Vivian]
  polish:
    weight: 2
    surnames: [Banas, Cieslak, Dudek, Gorski, Jasko, Kozak, Mazur, Pawlak, Sikora, Wojcik, Zajac]
    men:
      older: [Albert]
      younger: [Adam, Chet, Frank, Greg, Len, Martin, Phil, Stan, Victor]
    women:
      older: [Alma]
      younger: [Basia, Diane, Eva, Frances, Joyce, Lori, Monica, Nina, Paulette]
