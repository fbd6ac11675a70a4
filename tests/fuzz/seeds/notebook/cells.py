# %% [markdown]
# Title

# %% set up
%time x = (1
% 2)
!pip install a
x?
