"""The first stage of reading a list: finding its entries among all else on the page."""
