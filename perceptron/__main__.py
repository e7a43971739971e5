"""`python -m perceptron` is the `perceptron` command."""

from .cli import main

if __name__ == "__main__":
    main()
