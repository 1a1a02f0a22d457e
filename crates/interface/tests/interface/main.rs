mod book;
mod paste;
mod typing;
mod verdict;
