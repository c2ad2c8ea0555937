"""Values per plot → the plots that count → a design → REML → a row for each genotype."""
