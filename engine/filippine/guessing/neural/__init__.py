"""The pretrained models, run without PyTorch. Only `loading` may be imported without the extra `meaning`.

loading           the usual models, and one error for whatever keeps a model from running
model_files       a name on the Hugging Face hub to a folder
bert              the network that both kinds of model share, in numpy
sentence_encoder  a text to a vector of its meaning
masked_words      the words around a gap to the chance of each word in it
"""
