"""Whether the samples are separable, and the numbers of the convergence proof."""
