class_name World
## The driver has a type of this name too.
