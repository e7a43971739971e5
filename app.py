"""`python app.py` serves the page; `flask run` and WSGI servers find `app`."""

from perceptron.cli import main
from perceptron.web import create_app

app = create_app()

if __name__ == "__main__":
    main()
