enum EVENT { START, END }
