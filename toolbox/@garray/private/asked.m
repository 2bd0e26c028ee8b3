function answer = asked(name, g)
%ASKED  Answers a question about the class of the elements.
answer = feval(name, fauve_engine('sample', g.node));
end
