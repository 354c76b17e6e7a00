return function(_, actions) return actions[1] end
